package dev.praline.tiny.nodes;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Specialization;
import java.math.BigInteger;

/** {@code left == right}. */
public abstract class EqualNode extends BinaryNode {
    EqualNode() {}

    @Specialization
    static boolean small(long left, long right) {
        return left == right;
    }

    @Specialization
    @Boundary
    static boolean big(BigInteger left, BigInteger right) {
        return left.equals(right);
    }
}
