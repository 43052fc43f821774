package dev.praline;

import org.jspecify.annotations.Nullable;

/** Something that can be called with guest values. Hot targets are compiled. */
public interface CallTarget {
    /**
     * Calls the target. The array belongs to the callee from here on: compiled code may pass its elements and never
     * build it. From a node, call through a {@code DirectCallNode} or an {@code IndirectCallNode}, so that stack traces
     * and inlining know the call site.
     */
    Object call(@Nullable Object... arguments);
}
