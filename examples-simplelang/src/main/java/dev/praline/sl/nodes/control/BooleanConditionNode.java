package dev.praline.sl.nodes.control;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.nodes.standard.ConditionNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.profiles.BranchProfile;
import dev.praline.sl.runtime.SlException;
import dev.praline.source.SourceSection;

/** An expression that must be a boolean. */
public final class BooleanConditionNode extends ConditionNode {
    private final SourceSection section;
    private final BranchProfile notBoolean = BranchProfile.create();

    @Child
    private ExpressionNode expression;

    /** @param section where a type error is reported */
    public BooleanConditionNode(ExpressionNode expression, SourceSection section) {
        this.expression = expression;
        this.section = section;
    }

    @Override
    public boolean test(VirtualFrame frame) {
        try {
            return expression.executeBoolean(frame);
        } catch (UnexpectedResultException e) {
            notBoolean.enter();
            throw SlException.typeError(this, "toBoolean", e.getResult());
        }
    }

    @Override
    public SourceSection getSourceSection() {
        return section;
    }
}
