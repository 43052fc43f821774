package dev.praline.sl.nodes.control;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.standard.BlockNode;
import dev.praline.nodes.standard.ExpressionNode;

/** An expression that is worked out in steps. */
public final class SequenceNode extends ExpressionNode {
    @Child
    private BlockNode steps;

    @Child
    private ExpressionNode result;

    public SequenceNode(BlockNode steps, ExpressionNode result) {
        this.steps = steps;
        this.result = result;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        steps.run(frame);
        return result.execute(frame);
    }
}
