package dev.praline.nodes;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.dsl.DslSupport;
import dev.praline.internal.runtime.Splitter;
import dev.praline.internal.runtime.Target;
import org.jspecify.annotations.Nullable;

/** Calls one fixed target. Compiled code inlines the callee, or calls it with unboxed values. */
public final class DirectCallNode extends Node {
    private final Target target;

    /** The target or a copy of it. Both do the same, so code that has the other one stays right. */
    @CompilationFinal
    private Target current;

    /** Null once it is settled which of the two this site calls. */
    private @Nullable Splitter splitter;

    private int callCount;

    private DirectCallNode(Target target) {
        this.target = target;
        this.current = target;
        this.splitter = target.splitter;
    }

    /** A call site for a target from {@link RootNode#getCallTarget}. Keep it in a child field, or cache it. */
    public static DirectCallNode create(CallTarget target) {
        return new DirectCallNode((Target) target);
    }

    /** See {@link CallTarget#call}. */
    public Object call(@Nullable Object... arguments) {
        if (CompilerDirectives.inInterpreter()) {
            Splitter undecided = splitter;
            if (undecided != null && (callCount == 0 || undecided.isSplitting())) {
                considerSplitting(undecided);
            }
            if (callCount != Integer.MAX_VALUE) {
                callCount++;
            }
        }
        return current.callFrom(this, arguments);
    }

    private void considerSplitting(Splitter undecided) {
        Target caller = caller();
        if (callCount == 0) {
            undecided.addSite(caller);
        }
        if (undecided.isSplitting()) {
            settleOn(undecided.targetFor(this, caller));
        }
    }

    /** Whether the callee's {@link RootNode#isCloningAllowed}. */
    public boolean isCallTargetCloningAllowed() {
        return target.splitter != null;
    }

    /** Gives this site its own copy of the callee, if that allows it and the site has none. Returns whether it did. */
    public boolean cloneCallTarget() {
        Splitter source = target.splitter;
        if (source == null || isCallTargetCloned()) {
            return false;
        }
        settleOn(source.copyFor(this, caller()));
        return true;
    }

    private void settleOn(Target chosen) {
        splitter = null;
        if (chosen != current) {
            current = DslSupport.publish(chosen);
            reportChange("a copy of " + target);
        }
    }

    private @Nullable Target caller() {
        RootNode root = getRootNode();
        return root == null ? null : root.existingTarget();
    }

    public boolean isCallTargetCloned() {
        return current != target;
    }

    /** The target that this site was made with. */
    public CallTarget getCallTarget() {
        return target;
    }

    /** The target that runs, which may be a copy. */
    public CallTarget getCurrentCallTarget() {
        return current;
    }

    /** How often the interpreter has made this call. */
    public int getCallCount() {
        return callCount;
    }

    @Override
    public Node copy() {
        DirectCallNode copy = (DirectCallNode) super.copy();
        copy.current = target;
        copy.splitter = target.splitter;
        copy.callCount = 0;
        return copy;
    }
}
