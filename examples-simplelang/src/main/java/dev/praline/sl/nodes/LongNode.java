package dev.praline.sl.nodes;

import dev.praline.frame.VirtualFrame;

/** A number that fits a {@code long}. */
public final class LongNode extends ExpressionNode {
    private final long value;

    public LongNode(long value) {
        this.value = value;
    }

    @Override
    public long executeLong(VirtualFrame frame) {
        return value;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return value;
    }
}
