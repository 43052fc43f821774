package dev.praline.sl.nodes.operators;

import dev.praline.dsl.Fallback;
import dev.praline.dsl.Specialization;
import dev.praline.sl.runtime.Numbers;
import dev.praline.sl.runtime.SlException;

/** {@code left - right}. It specializes as {@link AddNode} does. */
public abstract class SubtractNode extends BinaryNode {
    SubtractNode() {}

    @Specialization(rewriteOn = ArithmeticException.class)
    static long subtractSmall(long left, long right) {
        return Math.subtractExact(left, right);
    }

    @Specialization(replaces = "subtractSmall")
    static Object subtractOverflowing(long left, long right) {
        long difference = left - right;
        if (((left ^ right) & (left ^ difference)) < 0) {
            return Numbers.subtract(left, right);
        }
        return difference;
    }

    @Specialization(guards = "areBig(left, right)")
    static Object subtractBig(Object left, Object right) {
        return Numbers.subtract(left, right);
    }

    @Fallback
    Object typeError(Object left, Object right) {
        throw SlException.typeError(this, "-", left, right);
    }
}
