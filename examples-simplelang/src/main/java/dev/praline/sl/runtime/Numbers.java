package dev.praline.sl.runtime;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.nodes.Node;
import java.math.BigInteger;

/** Arithmetic past 64 bits. A result that fits a {@code long} is always a {@code Long}, so each number has one form. */
public final class Numbers {
    private Numbers() {}

    public static boolean isNumber(Object value) {
        return value instanceof Long || value instanceof BigInteger;
    }

    /** Whether both are numbers, and at least one is too big for a {@code long}. */
    public static boolean areBig(Object left, Object right) {
        return left instanceof BigInteger ? isNumber(right) : right instanceof BigInteger && left instanceof Long;
    }

    @Boundary
    public static Object add(Object left, Object right) {
        return narrow(widen(left).add(widen(right)));
    }

    @Boundary
    public static Object subtract(Object left, Object right) {
        return narrow(widen(left).subtract(widen(right)));
    }

    @Boundary
    public static Object multiply(Object left, Object right) {
        return narrow(widen(left).multiply(widen(right)));
    }

    @Boundary
    public static Object divide(Object left, Object right, Node location) {
        BigInteger divisor = widen(right);
        if (divisor.signum() == 0) {
            throw SlException.divisionByZero(location);
        }
        return narrow(widen(left).divide(divisor));
    }

    @Boundary
    public static int compare(Object left, Object right) {
        return widen(left).compareTo(widen(right));
    }

    public static Object narrow(BigInteger number) {
        return number.bitLength() < Long.SIZE ? (Object) number.longValue() : number;
    }

    private static BigInteger widen(Object number) {
        return number instanceof Long small ? BigInteger.valueOf(small) : (BigInteger) number;
    }
}
