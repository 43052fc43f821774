package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.ExplodeLoop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements in a row. */
public sealed class BlockNode extends StatementNode permits StatementWrapper {
    /** A longer block is split, because replacing a node searches all its siblings. */
    private static final int MAX_LENGTH = 1024;

    @Children
    private StatementNode[] statements;

    public BlockNode(List<StatementNode> statements) {
        int length = statements.size();
        this.statements = length <= MAX_LENGTH
                ? statements.toArray(new StatementNode[0])
                : new StatementNode[] {
                    new BlockNode(statements.subList(0, length / 2)),
                    new BlockNode(statements.subList(length / 2, length))
                };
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

    /** Runs this as the body of a function, where a return among its own statements needs no {@link Completion}. */
    @ExplodeLoop
    Object runAsBody(VirtualFrame frame, Object defaultResult) {
        for (StatementNode statement : statements) {
            if (statement instanceof ReturnNode exit) {
                return exit.result(frame);
            }
            Completion completion = statement.run(frame);
            if (completion != null) {
                return completion.result;
            }
        }
        return defaultResult;
    }
}
