package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.ExplodeLoop;
import org.jspecify.annotations.Nullable;

/** Empties the slots of a block's variables after it, so that a loop around it does not carry their values along. */
final class ScopeNode extends StatementNode {
    private final int firstSlot;
    private final int endSlot;

    @Child
    private StatementNode body;

    ScopeNode(StatementNode body, int firstSlot, int endSlot) {
        this.body = body;
        this.firstSlot = firstSlot;
        this.endSlot = endSlot;
    }

    @Override
    @ExplodeLoop
    public @Nullable Completion run(VirtualFrame frame) {
        Completion completion = body.run(frame);
        if (completion != null) {
            return completion;
        }
        for (int slot = firstSlot; slot < endSlot; slot++) {
            frame.setObject(slot, null);
        }
        return null;
    }
}
