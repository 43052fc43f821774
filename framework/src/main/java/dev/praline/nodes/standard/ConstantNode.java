package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;

/** A value that the parser knows. */
public final class ConstantNode extends ExpressionNode {
    final Object value;

    /** The value if it is a long or a double. */
    final long bits;

    private ConstantNode(Object value, long bits, int leaf) {
        this.value = value;
        this.bits = bits;
        this.leaf = leaf;
    }

    /** A node whose value is a constant in compiled code. It gives a long or a double unboxed. */
    public static ConstantNode of(Object value) {
        if (value instanceof Long number) {
            return new ConstantNode(value, number, Leaves.LONG_CONSTANT);
        } else if (value instanceof Double number) {
            return new ConstantNode(value, Double.doubleToRawLongBits(number), Leaves.DOUBLE_CONSTANT);
        }
        return new ConstantNode(value, 0, Leaves.CONSTANT);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return value;
    }
}
