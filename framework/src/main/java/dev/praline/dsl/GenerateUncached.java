package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Adds {@code getUncached()} to the generated class: one shared node with no state, for code outside any tree. It tests
 * every guard on every call. It skips a replaced specialization that is an inline cache or has a cached value with no
 * uncached form. Compiled code calls it and never inlines it.
 */
@Target(ElementType.TYPE)
public @interface GenerateUncached {
    /** Whether to generate it. */
    boolean value() default true;

    /** Whether this also applies to subclasses. */
    boolean inherit() default false;
}
