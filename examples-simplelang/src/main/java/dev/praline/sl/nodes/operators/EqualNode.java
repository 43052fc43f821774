package dev.praline.sl.nodes.operators;

import dev.praline.dsl.Fallback;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.sl.runtime.Numbers;
import dev.praline.sl.runtime.SlType;
import dev.praline.strings.GuestString;
import java.math.BigInteger;

/** {@code left == right}. Values of different types are never equal. */
public abstract class EqualNode extends BinaryNode {
    EqualNode() {}

    /** Declared without the exception, as the result is always a boolean. */
    @Override
    public abstract boolean executeBoolean(VirtualFrame frame);

    @Specialization
    static boolean equalSmall(long left, long right) {
        return left == right;
    }

    @Specialization
    static boolean equalBooleans(boolean left, boolean right) {
        return left == right;
    }

    @Specialization
    static boolean equalStrings(GuestString left, GuestString right) {
        return left.contentEquals(right);
    }

    @Specialization
    static boolean equalBig(BigInteger left, BigInteger right) {
        return Numbers.compare(left, right) == 0;
    }

    /** As in Oracle's SimpleLanguage, a type equals nothing, not even itself. */
    @Fallback
    static boolean identical(Object left, Object right) {
        return left == right && !(left instanceof SlType);
    }
}
