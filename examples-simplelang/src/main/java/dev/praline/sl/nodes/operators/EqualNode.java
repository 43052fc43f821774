package dev.praline.sl.nodes.operators;

import dev.praline.dsl.Cached;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.ImportStatic;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.sl.runtime.Numbers;
import dev.praline.sl.runtime.SlForeign;
import dev.praline.sl.runtime.SlType;
import dev.praline.strings.GuestString;
import java.math.BigInteger;

/** {@code left == right}. Values of different types are never equal. */
@ImportStatic(SlType.class)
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

    /** The right side comes first: it is often a constant, and then no test is compiled. */
    @Specialization(guards = {"isForeign(right)", "isForeign(left)"})
    static boolean equalForeign(Object left, Object right, @Cached SlForeign foreign) {
        return foreign.areEqual(left, right);
    }

    /** As in Oracle's SimpleLanguage, a type equals nothing, not even itself. */
    @Fallback
    static boolean identical(Object left, Object right) {
        return left == right && !(left instanceof SlType);
    }
}
