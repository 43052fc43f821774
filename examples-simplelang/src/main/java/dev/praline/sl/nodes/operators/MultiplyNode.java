package dev.praline.sl.nodes.operators;

import dev.praline.dsl.Fallback;
import dev.praline.dsl.Specialization;
import dev.praline.sl.runtime.Numbers;
import dev.praline.sl.runtime.SlException;

/** {@code left * right}. It specializes as {@link AddNode} does. */
public abstract class MultiplyNode extends BinaryNode {
    MultiplyNode() {}

    @Specialization(rewriteOn = ArithmeticException.class)
    static long multiplySmall(long left, long right) {
        return Math.multiplyExact(left, right);
    }

    @Specialization(replaces = "multiplySmall")
    static Object multiplyOverflowing(long left, long right) {
        long product = left * right;
        // The product fits if its upper half only repeats the sign of the lower.
        if (Math.multiplyHigh(left, right) != product >> (Long.SIZE - 1)) {
            return Numbers.multiply(left, right);
        }
        return product;
    }

    @Specialization(guards = "areBig(left, right)")
    static Object multiplyBig(Object left, Object right) {
        return Numbers.multiply(left, right);
    }

    @Fallback
    Object typeError(Object left, Object right) {
        throw SlException.typeError(this, "*", left, right);
    }
}
