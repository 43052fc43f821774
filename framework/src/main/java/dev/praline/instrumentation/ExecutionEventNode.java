package dev.praline.instrumentation;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * A tool's state and code at one place. It is part of the tree, so its final fields are constants in compiled code. The
 * events are those of {@link ExecutionEventListener}.
 */
public abstract class ExecutionEventNode extends Node {
    protected ExecutionEventNode() {}

    /** The node is about to run. */
    protected void onEnter(VirtualFrame frame) {}

    /** The node has ended. */
    protected void onReturnValue(VirtualFrame frame, @Nullable Object result) {}

    /** The node has thrown something. */
    protected void onReturnExceptional(VirtualFrame frame, Throwable exception) {}
}
