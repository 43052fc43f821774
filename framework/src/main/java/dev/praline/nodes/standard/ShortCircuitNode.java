package dev.praline.nodes.standard;

import dev.praline.dsl.DslSupport;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.profiles.CountingConditionProfile;

/** {@code left and right} or {@code left or right}, with the truth of {@link TruthyNode}. It gives an operand. */
public final class ShortCircuitNode extends ExpressionNode {
    private final boolean decisive;
    private final Object nullValue;
    private final CountingConditionProfile settled = CountingConditionProfile.create();

    @Child
    private ExpressionNode left;

    @Child
    private ExpressionNode right;

    /** @param decisive the truth of the left side that settles the result: false for and, true for or */
    public ShortCircuitNode(boolean decisive, ExpressionNode left, ExpressionNode right, Object nullValue) {
        this.nullValue = nullValue;
        this.decisive = decisive;
        this.left = left;
        this.right = right;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object first = left.execute(frame);
        return settled.profile(TruthyNode.isTruthy(first, nullValue) == decisive) ? first : right.execute(frame);
    }

    @Override
    public boolean executeBoolean(VirtualFrame frame) throws UnexpectedResultException {
        Object first = left.execute(frame);
        return settled.profile(TruthyNode.isTruthy(first, nullValue) == decisive)
                ? DslSupport.expectBoolean(first)
                : right.executeBoolean(frame);
    }
}
