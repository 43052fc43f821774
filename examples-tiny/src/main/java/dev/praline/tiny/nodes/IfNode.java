package dev.praline.tiny.nodes;

import dev.praline.frame.VirtualFrame;
import dev.praline.profiles.CountingConditionProfile;

/** {@code if condition { ... } else { ... }}. Compiled code leaves out a branch that has never run. */
public final class IfNode extends ExpressionNode {
    private final CountingConditionProfile taken = CountingConditionProfile.create();

    @Child
    private ExpressionNode condition;

    @Child
    private ExpressionNode then;

    @Child
    private ExpressionNode otherwise;

    public IfNode(ExpressionNode condition, ExpressionNode then, ExpressionNode otherwise) {
        this.condition = condition;
        this.then = then;
        this.otherwise = otherwise;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        if (taken.profile(condition.test(frame))) {
            return then.execute(frame);
        }
        return otherwise.execute(frame);
    }
}
