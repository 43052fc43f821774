package dev.praline.lox.nodes;

import dev.praline.dsl.DslSupport;
import dev.praline.frame.VirtualFrame;
import dev.praline.lox.runtime.Values;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.profiles.CountingConditionProfile;

/** {@code left and right} or {@code left or right}. The result is one of the two operands. */
public final class LogicalNode extends ExpressionNode {
    /** The truth of the left side that settles the result: false for {@code and}, true for {@code or}. */
    private final boolean decisive;

    private final CountingConditionProfile settled = CountingConditionProfile.create();

    @Child
    private ExpressionNode left;

    @Child
    private ExpressionNode right;

    public LogicalNode(boolean decisive, ExpressionNode left, ExpressionNode right) {
        this.decisive = decisive;
        this.left = left;
        this.right = right;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object first = left.execute(frame);
        return settled.profile(Values.isTruthy(first) == decisive) ? first : right.execute(frame);
    }

    @Override
    public boolean executeBoolean(VirtualFrame frame) throws UnexpectedResultException {
        Object first = left.execute(frame);
        return settled.profile(Values.isTruthy(first) == decisive)
                ? DslSupport.expectBoolean(first)
                : right.executeBoolean(frame);
    }
}
