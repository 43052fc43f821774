package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * A specialization parameter that is computed once, when the specialization is first used, and is a constant in compiled
 * code. A cached node is adopted as a child.
 *
 * <p>If a guard compares a cached value with an operand, the specialization is an inline cache: it gets one instance for
 * each set of operands that the existing instances reject, up to its {@linkplain Specialization#limit() limit}.
 */
@Target(ElementType.PARAMETER)
public @interface Cached {
    /** The initializer. Static methods and constructors ({@code new(..)}) of the parameter's type are in scope. */
    String value() default "create($parameters)";

    /** What the {@linkplain GenerateUncached uncached node} evaluates on each call instead. */
    String uncached() default "getUncached($parameters)";

    /** Lets the uncached node evaluate {@link #value()} on each call. */
    boolean allowUncached() default false;

    /** Expressions that take the place of {@code $parameters}. */
    String[] parameters() default {};

    /** How many array dimensions have constant elements in compiled code. */
    int dimensions() default -1;

    /** Holds the value weakly. An instance whose value was collected no longer matches. */
    boolean weak() default false;

    /** Whether a cached node becomes a child. Turn it off for a node that has a parent elsewhere. */
    boolean adopt() default true;

    /** Has no effect: a cached value may be null or zero. */
    boolean neverDefault() default false;

    /** Has no effect: a cached node is always an object of its own. */
    boolean inline() default false;

    /** Makes all cached parameters of a node that name the same group one value, computed by the first to need it. */
    @Target(ElementType.PARAMETER)
    @interface Shared {
        /** The group. The default is the parameter's name. */
        String value() default "";
    }

    /** Says that a cached value is deliberately not shared, which is also the default. */
    @Target({ElementType.PARAMETER, ElementType.METHOD, ElementType.TYPE})
    @interface Exclusive {}
}
