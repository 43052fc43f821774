package dev.praline.nodes;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.internal.runtime.Target;
import org.jspecify.annotations.Nullable;

/** Calls one fixed target. Compiled code inlines the callee, or calls it with unboxed values. */
public final class DirectCallNode extends Node {
    private final Target target;
    private int callCount;

    private DirectCallNode(Target target) {
        this.target = target;
    }

    /** A call site for a target from {@link RootNode#getCallTarget}. Keep it in a child field, or cache it. */
    public static DirectCallNode create(CallTarget target) {
        return new DirectCallNode((Target) target);
    }

    /** See {@link CallTarget#call}. */
    public Object call(@Nullable Object... arguments) {
        if (CompilerDirectives.inInterpreter() && callCount != Integer.MAX_VALUE) {
            callCount++;
        }
        return target.callFrom(this, arguments);
    }

    public CallTarget getCallTarget() {
        return target;
    }

    /** How often the interpreter has made this call. */
    public int getCallCount() {
        return callCount;
    }
}
