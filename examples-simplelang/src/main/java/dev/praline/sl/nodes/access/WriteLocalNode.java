package dev.praline.sl.nodes.access;

import dev.praline.dsl.NodeChild;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.sl.nodes.Completion;
import dev.praline.sl.nodes.ExpressionNode;
import org.jspecify.annotations.Nullable;

/** {@code name = value}. */
@NodeChild("value")
public abstract class WriteLocalNode extends ExpressionNode {
    private final int slot;

    WriteLocalNode(int slot) {
        this.slot = slot;
    }

    /** Writes without boxing a result that nobody wants. */
    abstract void executeVoid(VirtualFrame frame);

    @Override
    public final @Nullable Completion run(VirtualFrame frame) {
        executeVoid(frame);
        return null;
    }

    @Specialization
    long writeLong(VirtualFrame frame, long value) {
        frame.setLong(slot, value);
        return value;
    }

    @Specialization
    boolean writeBoolean(VirtualFrame frame, boolean value) {
        frame.setBoolean(slot, value);
        return value;
    }

    @Specialization(replaces = {"writeLong", "writeBoolean"})
    Object writeObject(VirtualFrame frame, Object value) {
        frame.setObject(slot, value);
        return value;
    }
}
