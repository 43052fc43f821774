package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * A specialization parameter that is computed once on every call, so that guards and the method can share the result.
 */
@Target(ElementType.PARAMETER)
public @interface Bind {
    /** The expression. The default is the node itself, or the {@link DefaultExpression} of the parameter's type. */
    String value() default "";

    /** Gives the expression for a {@code @Bind} parameter of this type that has none. */
    @Target(ElementType.TYPE)
    @interface DefaultExpression {
        /** The expression. Static members of the annotated type are in scope. */
        String value();
    }
}
