package dev.praline.processor.model;

import dev.praline.processor.mirror.JavaTypes;
import dev.praline.processor.mirror.Location;
import dev.praline.processor.mirror.Text;
import java.util.List;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A child, or an array of them, whose results are operands.
 *
 * @param generated whether the generated class declares the field, which it does unless that is {@code @Executed}
 * @param initializer how the node creates the child, if it is not a parameter of {@code create}
 */
public record Child(
        String name,
        TypeMirror type,
        boolean generated,
        List<Text> executeWith,
        @Nullable Text initializer,
        @Nullable Text uncached,
        Location location) {

    public boolean isArray() {
        return JavaTypes.isArray(type);
    }

    public TypeMirror nodeType() {
        return isArray() ? JavaTypes.component(type) : type;
    }

    public boolean isCreateParameter() {
        return generated && initializer == null;
    }
}
