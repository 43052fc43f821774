package dev.praline.internal.runtime;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** Something that one thread is to do at its safepoints. */
public interface SafepointRequest {
    Thread thread();

    /** Runs on that thread at each safepoint until the request is withdrawn. What it throws unwinds the guest. */
    void serve(@Nullable Node location);
}
