package dev.praline.tiny.nodes;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Specialization;
import java.math.BigInteger;

/** {@code left * right}. */
public abstract class MultiplyNode extends BinaryNode {
    MultiplyNode() {}

    @Specialization(rewriteOn = ArithmeticException.class)
    static long small(long left, long right) {
        return Math.multiplyExact(left, right);
    }

    @Specialization
    @Boundary
    static BigInteger big(BigInteger left, BigInteger right) {
        return left.multiply(right);
    }
}
