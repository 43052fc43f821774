package dev.praline.nodes;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The partial evaluator unrolls the loops of this method, so that a loop over children or cache entries sees each as a
 * constant. Code written inside a loop stays apart for each iteration, even where it ends in {@code return} or
 * {@code break}. A loop whose end turns out not to be constant is compiled as a loop.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface ExplodeLoop {
    /** Accepted for ported code. All kinds unroll as described above. */
    LoopExplosionKind kind() default LoopExplosionKind.FULL_UNROLL;

    /** The names that ported code uses. */
    enum LoopExplosionKind {
        FULL_UNROLL,
        FULL_UNROLL_UNTIL_RETURN,
        FULL_EXPLODE,
        FULL_EXPLODE_UNTIL_RETURN
    }
}
