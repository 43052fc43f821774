package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks one case of a node's operation. The processor writes a subclass, {@code <Node>Gen}, whose execute methods pick
 * the first declared case that accepts the operands and remember which cases they have needed.
 *
 * <p>The parameters are an optional frame, then the operands, then any {@link Cached} and {@link Bind} values.
 *
 * <p>Compiled code holds only the cases that the node has used so far. An operand that none of them accepts deoptimizes,
 * and the node adds the case that does.
 */
@Target(ElementType.METHOD)
public @interface Specialization {
    /** Boolean expressions that must all hold, tested in order. */
    String[] guards() default {};

    /** Specializations that this one makes redundant. Once it is used, they and their caches are dropped for good. */
    String[] replaces() default {};

    /**
     * Exceptions that ban this specialization for good. The next match runs the operation again, so the method must
     * throw before it has any effect. The value in an {@code UnexpectedResultException} is the result instead.
     */
    Class<? extends Throwable>[] rewriteOn() default {};

    /** How many instances the inline cache may hold, as an {@code int} expression. The default is 3. */
    String limit() default "";

    /**
     * Expressions of type {@code Assumption} or {@code Assumption[]}, evaluated once for each instance. The instance is
     * removed when one becomes invalid. Checking them costs nothing in compiled code.
     */
    String[] assumptions() default {};

    /** The inherited specialization that this one is tried before. */
    String insertBefore() default "";

    /** Has no effect: compiled code unrolls every inline cache. */
    int unroll() default 0;

    /** Leaves this specialization out of the {@linkplain GenerateUncached uncached node}. */
    boolean excludeForUncached() default false;
}
