package dev.praline;

import dev.praline.internal.runtime.Safepoints;
import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** Lets the host stop a language's own Java code. Calls and {@link dev.praline.nodes.LoopNode} do so by themselves. */
public final class Safepoint {
    private Safepoint() {}

    /**
     * Call this in each iteration of a Java loop that a guest program can keep busy. It is one load in the interpreter
     * and behind a boundary, and nothing in compiled code.
     *
     * @throws dev.praline.exception.CancelledException if the context was cancelled or interrupted, or ran out of time
     */
    public static void poll(@Nullable Node location) {
        if (CompilerDirectives.inInterpreter()) {
            Safepoints.poll(location);
        }
    }
}
