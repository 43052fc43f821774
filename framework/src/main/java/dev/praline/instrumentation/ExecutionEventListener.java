package dev.praline.instrumentation;

import dev.praline.frame.VirtualFrame;
import org.jspecify.annotations.Nullable;

/**
 * Hears of the runs of all nodes that match a filter. Its methods are compiled with the guest code, so they follow the
 * rules for nodes. What they throw, the node throws.
 */
public interface ExecutionEventListener {
    /** The node is about to run. */
    default void onEnter(EventContext context, VirtualFrame frame) {}

    /** The node has ended. The result is null if it has none, or if it ran as a statement. */
    default void onReturnValue(EventContext context, VirtualFrame frame, @Nullable Object result) {}

    /** The node has thrown something, which goes on its way afterwards. */
    default void onReturnExceptional(EventContext context, VirtualFrame frame, Throwable exception) {}
}
