package dev.praline.sl.nodes.operators;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.standard.ExpressionNode;

/** {@code left != right}. */
public final class NotEqualNode extends ExpressionNode {
    @Child
    private EqualNode equal;

    public NotEqualNode(EqualNode equal) {
        this.equal = equal;
    }

    @Override
    public boolean executeBoolean(VirtualFrame frame) {
        return !equal.executeBoolean(frame);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return executeBoolean(frame);
    }
}
