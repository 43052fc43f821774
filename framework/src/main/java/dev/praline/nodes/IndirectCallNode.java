package dev.praline.nodes;

import dev.praline.CallTarget;
import dev.praline.internal.runtime.Target;
import org.jspecify.annotations.Nullable;

/** Calls any target. Where compiled code finds the target to be constant, it treats the call as a direct one. */
public final class IndirectCallNode extends Node {
    private static final IndirectCallNode UNCACHED = new IndirectCallNode();

    private IndirectCallNode() {}

    /** A call site for a child field, through which guest stack traces find their position. */
    public static IndirectCallNode create() {
        return new IndirectCallNode();
    }

    /** An instance that belongs to no tree. */
    public static IndirectCallNode getUncached() {
        return UNCACHED;
    }

    /** See {@link CallTarget#call}. */
    public Object call(CallTarget target, @Nullable Object... arguments) {
        return ((Target) target).callFrom(this, arguments);
    }

    @Override
    public boolean isAdoptable() {
        return this != UNCACHED;
    }
}
