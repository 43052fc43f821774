package dev.praline.tiny.nodes;

import dev.praline.frame.VirtualFrame;

/** One argument of the running call. */
public final class ReadArgumentNode extends ExpressionNode {
    private final int index;

    public ReadArgumentNode(int index) {
        this.index = index;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return frame.getArguments()[index];
    }
}
