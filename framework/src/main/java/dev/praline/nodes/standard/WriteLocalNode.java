package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;

/** Assigns to a frame slot. */
public final class WriteLocalNode extends AssignmentNode {
    private final int slot;

    public WriteLocalNode(int slot, ExpressionNode value) {
        super(value);
        this.slot = slot;
    }

    @Override
    protected Object locate(VirtualFrame frame) {
        return frame;
    }

    @Override
    protected void storeObject(Object frame, Object stored) {
        ((VirtualFrame) frame).setObject(slot, stored);
    }

    @Override
    protected void storeLong(Object frame, long stored) {
        ((VirtualFrame) frame).setLong(slot, stored);
    }

    @Override
    protected void storeDouble(Object frame, double stored) {
        ((VirtualFrame) frame).setDouble(slot, stored);
    }

    @Override
    protected void storeBoolean(Object frame, boolean stored) {
        ((VirtualFrame) frame).setBoolean(slot, stored);
    }
}
