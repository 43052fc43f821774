package dev.praline.processor.model;

import dev.praline.processor.expression.Expression;
import dev.praline.processor.mirror.Text;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A parameter of a specialization method. */
public sealed interface Parameter {
    String name();

    TypeMirror type();

    record Frame(String name, TypeMirror type) implements Parameter {}

    record Value(String name, TypeMirror type, int operand) implements Parameter {}

    record Bound(String name, TypeMirror type, Expression expression) implements Parameter {}

    /**
     * A value that is computed once.
     *
     * @param uncached what the uncached node evaluates, if it uses this specialization
     * @param group the name under which the value is shared
     */
    record Cached(
            String name,
            TypeMirror type,
            Expression initializer,
            @Nullable Expression uncached,
            @Nullable String group,
            Holding holding,
            int dimensions,
            Text source)
            implements Parameter {}

    /** How the field of a cached value holds it. */
    enum Holding {
        PLAIN,
        WEAK,
        CHILD,
        CHILDREN;

        public boolean adopts() {
            return this == CHILD || this == CHILDREN;
        }
    }
}
