package dev.praline.sl.nodes.operators;

import dev.praline.dsl.Fallback;
import dev.praline.dsl.Specialization;
import dev.praline.sl.runtime.Numbers;
import dev.praline.sl.runtime.SlException;

/** {@code left / right}, rounded towards zero. */
public abstract class DivideNode extends BinaryNode {
    DivideNode() {}

    @Specialization(guards = "hasLongQuotient(left, right)")
    static long divideSmall(long left, long right) {
        return left / right;
    }

    @Specialization(guards = "!hasLongQuotient(left, right)")
    Object divideExceptional(long left, long right) {
        return Numbers.divide(left, right, this);
    }

    @Specialization(guards = "areBig(left, right)")
    Object divideBig(Object left, Object right) {
        return Numbers.divide(left, right, this);
    }

    @Fallback
    Object typeError(Object left, Object right) {
        throw SlException.typeError(this, "/", left, right);
    }

    /** The divisor is tested first, so that this folds away when it is a constant. */
    static boolean hasLongQuotient(long left, long right) {
        return right != 0 && (right != -1 || left != Long.MIN_VALUE);
    }
}
