package dev.praline.tiny.nodes;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.tiny.runtime.Nothing;
import java.util.List;

/** Statements in a row. Its value is that of the last. */
public final class BlockNode extends ExpressionNode {
    @Children
    private final ExpressionNode[] statements;

    public BlockNode(List<ExpressionNode> statements) {
        this.statements = statements.toArray(new ExpressionNode[0]);
    }

    @Override
    @ExplodeLoop
    public Object execute(VirtualFrame frame) {
        Object result = Nothing.VALUE;
        for (ExpressionNode statement : statements) {
            result = statement.execute(frame);
        }
        return result;
    }
}
