package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.ExplodeLoop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements in a row. */
public final class BlockNode extends StatementNode {
    @Children
    private final StatementNode[] statements;

    public BlockNode(List<StatementNode> statements) {
        this.statements = statements.toArray(new StatementNode[0]);
    }

    /** Unrolling makes each statement a constant, so that compiled code can inline it. */
    @Override
    @ExplodeLoop
    public @Nullable Completion run(VirtualFrame frame) {
        for (StatementNode statement : statements) {
            Completion completion = statement.run(frame);
            if (completion != null) {
                return completion;
            }
        }
        return null;
    }
}
