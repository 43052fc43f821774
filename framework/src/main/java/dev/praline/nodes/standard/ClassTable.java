package dev.praline.nodes.standard;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.object.Shape;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A guest class with single inheritance and methods that never change. It is the {@linkplain Shape#getDynamicType dynamic
 * type} of its instances, which are {@link StandardObject}s.
 *
 * @param <M> the language's methods
 */
public interface ClassTable<M> {
    @Nullable
    ClassTable<M> superclass();

    /** Its own methods, by name. */
    Map<String, M> methods();

    /** The value of a method that is read from an instance. */
    Object bind(M method, Object instance);

    /** The method that it has or inherits, or null. */
    @Boundary
    default @Nullable M findMethod(Object name) {
        for (ClassTable<M> type = this; type != null; type = type.superclass()) {
            M method = type.methods().get(name);
            if (method != null) {
                return method;
            }
        }
        return null;
    }

    /** Whether the value is an instance of this class or of a subclass. */
    @Boundary
    default boolean isInstance(Object value) {
        ClassTable<?> type = value instanceof StandardObject object ? object.classTable() : null;
        while (type != null && type != this) {
            type = type.superclass();
        }
        return type != null;
    }
}
