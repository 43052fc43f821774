package dev.praline.sl.nodes.control;

import dev.praline.frame.VirtualFrame;
import dev.praline.sl.nodes.Completion;
import dev.praline.sl.nodes.ExpressionNode;
import dev.praline.sl.nodes.StatementNode;

/** {@code return value}. */
public final class ReturnNode extends StatementNode {
    @Child
    private ExpressionNode value;

    public ReturnNode(ExpressionNode value) {
        this.value = value;
    }

    @Override
    public Completion run(VirtualFrame frame) {
        Object result = value.execute(frame);
        return new Completion(result);
    }
}
