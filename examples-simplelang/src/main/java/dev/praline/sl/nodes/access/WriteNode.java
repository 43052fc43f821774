package dev.praline.sl.nodes.access;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.standard.Completion;
import dev.praline.nodes.standard.ExpressionNode;
import org.jspecify.annotations.Nullable;

/** An assignment. Most stand alone as statements, and then do not box a result that nobody wants. */
public abstract class WriteNode extends ExpressionNode {
    WriteNode() {}

    abstract void executeVoid(VirtualFrame frame);

    @Override
    public final @Nullable Completion run(VirtualFrame frame) {
        executeVoid(frame);
        return null;
    }
}
