package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;

/** The opposite of a condition, as a value. */
public final class NotNode extends ExpressionNode {
    @Child
    private ConditionNode operand;

    public NotNode(ConditionNode operand) {
        this.operand = operand;
    }

    @Override
    public boolean executeBoolean(VirtualFrame frame) {
        return !operand.test(frame);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return executeBoolean(frame);
    }
}
