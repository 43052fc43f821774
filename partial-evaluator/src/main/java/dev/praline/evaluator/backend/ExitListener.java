package dev.praline.evaluator.backend;

import dev.praline.evaluator.graph.Exit;

/** Hears of compiled code leaving for the interpreter. */
public interface ExitListener {
    /**
     * The exit was taken. For one that invalidates, this calls {@code CompiledCode.invalidate}. A back end calls it
     * before resuming if it can, and at the latest when the code is next called.
     */
    void taken(Exit exit);

    /** The JVM discarded the code for a reason of its own, so the target must be compiled again. */
    void discarded(String reason);
}
