package dev.praline.tiny.nodes;

import dev.praline.frame.VirtualFrame;

/** A literal. */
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
