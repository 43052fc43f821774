package dev.praline.tiny.nodes;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.standard.Completion;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.StatementNode;
import dev.praline.tiny.runtime.GuestContext;
import org.jspecify.annotations.Nullable;

/** {@code print value;} */
public final class PrintNode extends StatementNode {
    private final GuestContext context;

    @Child
    private ExpressionNode value;

    public PrintNode(GuestContext context, ExpressionNode value) {
        this.context = context;
        this.value = value;
    }

    @Override
    public @Nullable Completion run(VirtualFrame frame) {
        context.print(value.execute(frame));
        return null;
    }
}
