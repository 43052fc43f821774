package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;

/** {@code return value}. */
public final class ReturnNode extends StatementNode {
    @Child
    private ExpressionNode value;

    public ReturnNode(ExpressionNode value) {
        this.value = value;
    }

    @Override
    public Completion run(VirtualFrame frame) {
        Object result = result(frame);
        return new Completion(result);
    }

    Object result(VirtualFrame frame) {
        return value.execute(frame);
    }
}
