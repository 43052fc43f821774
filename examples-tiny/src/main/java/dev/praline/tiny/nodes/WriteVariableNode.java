package dev.praline.tiny.nodes;

import dev.praline.dsl.NodeChild;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.tiny.runtime.Nothing;

/** {@code name = value;} */
@NodeChild("value")
public abstract class WriteVariableNode extends ExpressionNode {
    private final int slot;

    WriteVariableNode(int slot) {
        this.slot = slot;
    }

    @Specialization
    Object writeLong(VirtualFrame frame, long value) {
        frame.setLong(slot, value);
        return Nothing.VALUE;
    }

    @Specialization
    Object writeObject(VirtualFrame frame, Object value) {
        frame.setObject(slot, value);
        return Nothing.VALUE;
    }
}
