package dev.praline.sl.nodes.access;

import dev.praline.dsl.NodeChild;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.sl.nodes.ExpressionNode;

/** {@code name = value}. */
@NodeChild(value = "value", type = ExpressionNode.class)
public abstract class WriteLocalNode extends WriteNode {
    private final int slot;

    WriteLocalNode(int slot) {
        this.slot = slot;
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
