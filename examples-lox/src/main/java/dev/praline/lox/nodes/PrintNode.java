package dev.praline.lox.nodes;

import dev.praline.frame.VirtualFrame;
import dev.praline.lox.runtime.LoxContext;
import dev.praline.nodes.standard.Completion;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.StatementNode;
import org.jspecify.annotations.Nullable;

/** {@code print value}. */
public final class PrintNode extends StatementNode {
    private final LoxContext context;

    @Child
    private ExpressionNode value;

    public PrintNode(LoxContext context, ExpressionNode value) {
        this.context = context;
        this.value = value;
    }

    @Override
    public @Nullable Completion run(VirtualFrame frame) {
        context.print(value.execute(frame), this);
        return null;
    }
}
