package dev.praline.sl.nodes.control;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.profiles.CountingConditionProfile;

/** {@code left && right} or {@code left || right}. */
public final class LogicalNode extends ExpressionNode {
    /** The value of the left side that settles the result: false for {@code &&}, true for {@code ||}. */
    private final boolean decisive;

    private final CountingConditionProfile leftIsTrue = CountingConditionProfile.create();

    @Child
    private BooleanConditionNode left;

    @Child
    private BooleanConditionNode right;

    public LogicalNode(boolean decisive, BooleanConditionNode left, BooleanConditionNode right) {
        this.decisive = decisive;
        this.left = left;
        this.right = right;
    }

    @Override
    public boolean executeBoolean(VirtualFrame frame) {
        return leftIsTrue.profile(left.test(frame)) == decisive ? decisive : right.test(frame);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return executeBoolean(frame);
    }
}
