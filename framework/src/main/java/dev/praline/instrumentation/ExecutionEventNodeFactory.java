package dev.praline.instrumentation;

import org.jspecify.annotations.Nullable;

/** Makes a tool's node for each place that matches a filter. */
public interface ExecutionEventNodeFactory {
    /**
     * Called when the code is loaded or the factory is attached, parents first, and so for code that never runs too. It
     * holds the tree's lock, so it must not run guest code.
     *
     * @return a new node, or null to leave the place alone
     */
    @Nullable
    ExecutionEventNode create(EventContext context);
}
