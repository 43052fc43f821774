package dev.praline.tiny.nodes;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Specialization;
import java.math.BigInteger;

/** {@code left - right}. */
public abstract class SubtractNode extends BinaryNode {
    SubtractNode() {}

    @Specialization(rewriteOn = ArithmeticException.class)
    static long small(long left, long right) {
        return Math.subtractExact(left, right);
    }

    @Specialization
    @Boundary
    static BigInteger big(BigInteger left, BigInteger right) {
        return left.subtract(right);
    }
}
