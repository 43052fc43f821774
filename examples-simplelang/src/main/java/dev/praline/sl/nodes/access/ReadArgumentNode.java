package dev.praline.sl.nodes.access;

import dev.praline.frame.VirtualFrame;
import dev.praline.profiles.BranchProfile;
import dev.praline.sl.nodes.ExpressionNode;
import dev.praline.sl.runtime.SlNull;

/** One argument of the running call, or NULL if the caller passed too few. */
public final class ReadArgumentNode extends ExpressionNode {
    private final int index;
    private final BranchProfile missing = BranchProfile.create();

    public ReadArgumentNode(int index) {
        this.index = index;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object[] arguments = frame.getArguments();
        if (index < arguments.length) {
            return arguments[index];
        }
        missing.enter();
        return SlNull.INSTANCE;
    }
}
