package dev.praline.sl.nodes;

import dev.praline.frame.VirtualFrame;

/** A string, a big number, a function's name, or the NULL of a bare {@code return}. */
public final class ConstantNode extends ExpressionNode {
    private final Object value;

    public ConstantNode(Object value) {
        this.value = value;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return value;
    }
}
