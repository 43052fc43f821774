package dev.praline.sl.nodes.operators;

import dev.praline.dsl.Fallback;
import dev.praline.dsl.Specialization;
import dev.praline.sl.runtime.Numbers;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.Strings;
import dev.praline.strings.GuestString;

/** {@code left + right}: a sum, or a concatenation if either side is a string. */
public abstract class AddNode extends BinaryNode {
    AddNode() {}

    /** The first overflow retires this for {@link #addOverflowing}. Until then the result is known to be a long. */
    @Specialization(rewriteOn = ArithmeticException.class)
    static long addSmall(long left, long right) {
        return Math.addExact(left, right);
    }

    /** Tests for overflow by hand, so that small sums stay cheap at a node that has also seen big ones. */
    @Specialization(replaces = "addSmall")
    static Object addOverflowing(long left, long right) {
        long sum = left + right;
        if (((left ^ sum) & (right ^ sum)) < 0) {
            return Numbers.add(left, right);
        }
        return sum;
    }

    @Specialization(guards = "areBig(left, right)")
    static Object addBig(Object left, Object right) {
        return Numbers.add(left, right);
    }

    @Specialization
    static GuestString concat(GuestString left, GuestString right) {
        return left.concat(right);
    }

    @Specialization
    static GuestString appendNumber(GuestString left, long right) {
        return left.concat(right);
    }

    @Specialization(guards = "needsConversion(left, right)")
    static GuestString convertAndConcat(Object left, Object right) {
        return Strings.of(left).concat(Strings.of(right));
    }

    @Fallback
    Object typeError(Object left, Object right) {
        throw SlException.typeError(this, "+", left, right);
    }

    /** Leaves out what the two faster concatenations take, which would otherwise never be tried after this one. */
    static boolean needsConversion(Object left, Object right) {
        return left instanceof GuestString
                ? !(right instanceof GuestString || right instanceof Long)
                : right instanceof GuestString;
    }
}
