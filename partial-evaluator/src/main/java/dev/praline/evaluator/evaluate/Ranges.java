package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;

/** Interval arithmetic on the stamps of ints and longs. */
final class Ranges {
    private Ranges() {}

    static boolean alwaysHolds(Relation relation, Stamp a, Stamp b) {
        return switch (relation) {
            case EQ -> a.min() == a.max() && b.min() == b.max() && a.min() == b.min();
            case NE -> a.max() < b.min() || a.min() > b.max();
            case LT, LE -> relation.holds(a.max(), b.min());
            case GT, GE -> relation.holds(a.min(), b.max());
        };
    }

    /** What is left of {@code a} where the relation holds, which must be possible. */
    static Stamp given(Relation relation, Stamp a, Stamp b) {
        long min = a.min();
        long max = a.max();
        boolean single = b.min() == b.max();
        return switch (relation) {
            case EQ -> Stamp.range(a.kind(), Math.max(min, b.min()), Math.min(max, b.max()));
            case NE ->
                Stamp.range(
                        a.kind(), single && min == b.min() ? min + 1 : min, single && max == b.min() ? max - 1 : max);
            case LT -> Stamp.range(a.kind(), min, Math.min(max, b.max() - 1));
            case LE -> Stamp.range(a.kind(), min, Math.min(max, b.max()));
            case GT -> Stamp.range(a.kind(), Math.max(min, b.min() + 1), max);
            case GE -> Stamp.range(a.kind(), Math.max(min, b.min()), max);
        };
    }

    /** The stamp of an operator's result. That of an exact operator holds where it did not overflow. */
    static Stamp of(Operator operator, Stamp a, Stamp b) {
        Kind kind = operator.result;
        Stamp any = Stamp.any(kind);
        return switch (operator) {
            case IADD, LADD, ISUB, LSUB, IMUL, LMUL -> canOverflow(operator, a, b) ? any : corners(operator, a, b);
            case IADD_EXACT, LADD_EXACT, ISUB_EXACT, LSUB_EXACT, IMUL_EXACT, LMUL_EXACT ->
                corners(wrapping(operator), a, b);
            case IDIV, LDIV -> b.min() > 0 ? corners(operator, a, b) : any;
            case IREM, LREM -> remainder(a, b);
            case IAND, LAND -> {
                long max = Math.min(a.min() >= 0 ? a.max() : any.max(), b.min() >= 0 ? b.max() : any.max());
                yield a.min() >= 0 || b.min() >= 0 ? Stamp.range(kind, 0, max) : any;
            }
            case IOR, LOR, IXOR, LXOR ->
                a.min() >= 0 && b.min() >= 0
                        ? Stamp.range(kind, 0, 2 * Long.highestOneBit(a.max() | b.max() | 1) - 1)
                        : any;
            case ISHR, LSHR -> b.min() == b.max() ? corners(operator, a, b) : any;
            case IUSHR, LUSHR -> {
                boolean single = b.min() == b.max();
                long top = operator.apply(-1, b.min());
                yield single && a.min() >= 0
                        ? corners(operator, a, b)
                        : single && top >= 0 ? Stamp.range(kind, 0, top) : any;
            }
            case I2L -> Stamp.range(kind, a.min(), a.max());
            case L2I ->
                Stamp.INT.includes(Stamp.range(kind, a.min(), a.max())) ? Stamp.range(kind, a.min(), a.max()) : any;
            case I2B -> Stamp.declared(byte.class);
            case I2C -> Stamp.declared(char.class);
            case I2S -> Stamp.declared(short.class);
            case LCMP, FCMPL, FCMPG, DCMPL, DCMPG -> Stamp.range(kind, -1, 1);
            default -> any;
        };
    }

    /** The operator that does the same as an exact one where that does not overflow. */
    static Operator wrapping(Operator exact) {
        return switch (exact) {
            case IADD_EXACT -> Operator.IADD;
            case LADD_EXACT -> Operator.LADD;
            case ISUB_EXACT -> Operator.ISUB;
            case LSUB_EXACT -> Operator.LSUB;
            case IMUL_EXACT -> Operator.IMUL;
            case LMUL_EXACT -> Operator.LMUL;
            default -> exact;
        };
    }

    /** For a wrapping addition, subtraction or multiplication. */
    static boolean canOverflow(Operator operator, Stamp a, Stamp b) {
        return overflows(operator, a.min(), b.min())
                || overflows(operator, a.min(), b.max())
                || overflows(operator, a.max(), b.min())
                || overflows(operator, a.max(), b.max());
    }

    /** For operators whose extremes lie at the ends of their operands' ranges. */
    private static Stamp corners(Operator operator, Stamp a, Stamp b) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int corner = 0; corner < 4; corner++) {
            long value = saturated(operator, corner < 2 ? a.min() : a.max(), corner % 2 == 0 ? b.min() : b.max());
            min = Math.min(min, value);
            max = Math.max(max, value);
        }
        return Stamp.range(operator.result, min, max);
    }

    private static long saturated(Operator operator, long a, long b) {
        if (!overflows(operator, a, b)) {
            return operator.apply(a, b);
        }
        boolean negative = (operator == Operator.IMUL || operator == Operator.LMUL) ? (a ^ b) < 0 : a < 0;
        return negative
                ? Stamp.any(operator.result).min()
                : Stamp.any(operator.result).max();
    }

    private static boolean overflows(Operator operator, long a, long b) {
        long result = operator.apply(a, b);
        return switch (operator) {
            case IADD -> result != a + b;
            case ISUB -> result != a - b;
            case IMUL -> result != a * b;
            case LADD -> ((a ^ result) & (b ^ result)) < 0;
            case LSUB -> ((a ^ b) & (a ^ result)) < 0;
            case LMUL -> Math.multiplyHigh(a, b) != result >> 63;
            default -> false;
        };
    }

    /** A remainder has the dividend's sign, and is nearer to zero than both operands. */
    private static Stamp remainder(Stamp a, Stamp b) {
        long bound = Math.max(b.max() > 0 ? b.max() - 1 : 0, b.min() < 0 ? -(b.min() + 1) : 0);
        return Stamp.range(a.kind(), Math.max(Math.min(a.min(), 0), -bound), Math.min(Math.max(a.max(), 0), bound));
    }
}
