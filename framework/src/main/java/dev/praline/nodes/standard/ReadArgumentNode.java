package dev.praline.nodes.standard;

import dev.praline.dsl.DslSupport;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.profiles.BranchProfile;

/** One argument of the running call. */
public final class ReadArgumentNode extends ExpressionNode {
    private final int index;
    private final Object defaultValue;
    private final BranchProfile missing = BranchProfile.create();

    /** @param defaultValue the value if the caller passed too few arguments */
    public ReadArgumentNode(int index, Object defaultValue) {
        this.index = index;
        this.defaultValue = defaultValue;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object[] arguments = frame.getArguments();
        if (index < arguments.length) {
            return arguments[index];
        }
        missing.enter();
        return defaultValue;
    }

    // The inherited methods would make a second virtual call.

    @Override
    public long executeLong(VirtualFrame frame) throws UnexpectedResultException {
        return DslSupport.expectLong(execute(frame));
    }

    @Override
    public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
        return DslSupport.expectDouble(execute(frame));
    }
}
