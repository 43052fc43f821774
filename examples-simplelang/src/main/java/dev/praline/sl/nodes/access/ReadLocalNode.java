package dev.praline.sl.nodes.access;

import dev.praline.CompilerDirectives;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.sl.nodes.ExpressionNode;
import dev.praline.sl.runtime.SlException;

/**
 * Reads a variable. The guards ask the frame what the slot holds, not the descriptor: another write, or an older call of
 * the same function, may have stored another type.
 */
public abstract class ReadLocalNode extends ExpressionNode {
    final int slot;
    private final String name;

    ReadLocalNode(int slot, String name) {
        this.slot = slot;
        this.name = name;
    }

    @Specialization(guards = "frame.isLong(slot)")
    long readLong(VirtualFrame frame) {
        return frame.getLong(slot);
    }

    @Specialization(guards = "frame.isBoolean(slot)")
    boolean readBoolean(VirtualFrame frame) {
        return frame.getBoolean(slot);
    }

    @Specialization(guards = "frame.isObject(slot)")
    Object readObject(VirtualFrame frame) {
        Object value = frame.getObject(slot);
        if (value == null) {
            CompilerDirectives.transferToInterpreter();
            throw SlException.unassignedVariable(this, name);
        }
        return value;
    }
}
