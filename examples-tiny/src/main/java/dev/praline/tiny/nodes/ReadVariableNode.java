package dev.praline.tiny.nodes;

import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import org.jspecify.annotations.Nullable;

/** Reads a variable. Its slot holds whichever type was written last. */
public abstract class ReadVariableNode extends ExpressionNode {
    final int slot;

    ReadVariableNode(int slot) {
        this.slot = slot;
    }

    @Specialization(guards = "frame.isLong(slot)")
    long readLong(VirtualFrame frame) {
        return frame.getLong(slot);
    }

    @Specialization(guards = "frame.isObject(slot)")
    @Nullable
    Object readObject(VirtualFrame frame) {
        return frame.getObject(slot);
    }
}
