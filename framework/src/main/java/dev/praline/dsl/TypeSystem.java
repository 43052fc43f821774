package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks the class that holds a language's {@link ImplicitCast}, {@link TypeCheck} and {@link TypeCast} methods. Nodes
 * choose it with {@link TypeSystemReference}. The processor writes {@code <Class>Gen}, with {@code is}, {@code as} and
 * {@code expect} methods for hand-written nodes.
 */
@Target(ElementType.TYPE)
public @interface TypeSystem {
    /** The types that get those methods. */
    Class<?>[] value() default {};
}
