package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;
import org.jspecify.annotations.Nullable;

/** {@code debugger;}. It does nothing, but an attached debugger stops at it. */
public final class DebuggerNode extends StatementNode {
    private DebuggerNode() {}

    /** A new statement, which needs a source section like any other. */
    public static StatementNode create() {
        return new DebuggerNode();
    }

    @Override
    public @Nullable Completion run(VirtualFrame frame) {
        return null;
    }
}
