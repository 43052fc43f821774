package dev.praline.tiny.nodes;

import dev.praline.CompilerDirectives;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.nodes.standard.ConditionNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.tiny.runtime.GuestError;

/** The condition of {@code if} and {@code while}, which must be a boolean. */
public final class TruthNode extends ConditionNode {
    @Child
    private ExpressionNode value;

    public TruthNode(ExpressionNode value) {
        this.value = value;
    }

    @Override
    public boolean test(VirtualFrame frame) {
        try {
            return value.executeBoolean(frame);
        } catch (UnexpectedResultException e) {
            CompilerDirectives.transferToInterpreter();
            throw GuestError.at(value, "Expected true or false, but got ", e.getResult());
        }
    }
}
