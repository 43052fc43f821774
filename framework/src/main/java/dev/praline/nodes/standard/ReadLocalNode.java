package dev.praline.nodes.standard;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.UnexpectedResultException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a {@link WriteLocalNode} stored. It asks the frame what the slot holds, not the descriptor: another write,
 * or an older call of the same function, may have stored another type.
 */
public class ReadLocalNode extends ExpressionNode {
    private final int slot;

    @CompilationFinal
    private int seen = Kinds.NONE;

    public ReadLocalNode(int slot) {
        this.slot = slot;
    }

    /** The error for a slot that was never written. Override it if a program can read one. */
    protected RuntimeException unassigned() {
        return new IllegalStateException("Slot " + slot + " of " + getRootNode() + " was read before it was written");
    }

    @Override
    public final Object execute(VirtualFrame frame) {
        if (hasSeen(Kinds.OBJECT) && frame.isObject(slot)) {
            return assigned(frame.getObject(slot));
        } else if (hasSeen(Kinds.LONG) && frame.isLong(slot)) {
            return frame.getLong(slot);
        } else if (hasSeen(Kinds.DOUBLE) && frame.isDouble(slot)) {
            return frame.getDouble(slot);
        } else if (hasSeen(Kinds.BOOLEAN) && frame.isBoolean(slot)) {
            return frame.getBoolean(slot);
        }
        CompilerDirectives.transferToInterpreterAndInvalidate();
        return specialize(frame);
    }

    @Override
    public final long executeLong(VirtualFrame frame) throws UnexpectedResultException {
        return (hasSeen(Kinds.LONG) && frame.isLong(slot)) ? frame.getLong(slot) : super.executeLong(frame);
    }

    @Override
    public final double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
        return (hasSeen(Kinds.DOUBLE) && frame.isDouble(slot)) ? frame.getDouble(slot) : super.executeDouble(frame);
    }

    @Override
    public final boolean executeBoolean(VirtualFrame frame) throws UnexpectedResultException {
        return (hasSeen(Kinds.BOOLEAN) && frame.isBoolean(slot)) ? frame.getBoolean(slot) : super.executeBoolean(frame);
    }

    private boolean hasSeen(int kind) {
        return (seen & kind) != 0;
    }

    private Object specialize(VirtualFrame frame) {
        Object value = frame.getValue(slot);
        seen = Kinds.changed(this, seen, seen | (frame.isObject(slot) ? Kinds.OBJECT : Kinds.of(value)));
        return assigned(value);
    }

    private Object assigned(@Nullable Object value) {
        if (value == null) {
            CompilerDirectives.transferToInterpreter();
            throw unassigned();
        }
        return value;
    }

    @Override
    public List<String> getActiveSpecializations() {
        return Kinds.names(seen);
    }
}
