package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;

/** A value that the parser knows. */
public class ConstantNode extends ExpressionNode {
    private final Object value;

    private ConstantNode(Object value) {
        this.value = value;
    }

    /** A node whose value is a constant in compiled code. It gives a long or a double unboxed. */
    public static ConstantNode of(Object value) {
        if (value instanceof Long number) {
            return new LongNode(number);
        }
        return value instanceof Double number ? new DoubleNode(number) : new ConstantNode(value);
    }

    @Override
    public final Object execute(VirtualFrame frame) {
        return value;
    }

    private static final class LongNode extends ConstantNode {
        private final long number;

        LongNode(long number) {
            super(number);
            this.number = number;
        }

        @Override
        public long executeLong(VirtualFrame frame) {
            return number;
        }
    }

    private static final class DoubleNode extends ConstantNode {
        private final double number;

        DoubleNode(double number) {
            super(number);
            this.number = number;
        }

        @Override
        public double executeDouble(VirtualFrame frame) {
            return number;
        }
    }
}
