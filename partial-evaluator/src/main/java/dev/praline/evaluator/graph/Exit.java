package dev.praline.evaluator.graph;

import org.jspecify.annotations.Nullable;

/** Why compiled code leaves for the interpreter. A back end reports it and need not look inside. */
public interface Exit {
    /** Whether taking the exit discards the code. */
    boolean invalidates();

    /** The reason and the place, for people. */
    String describe();

    /** The node on whose behalf the code leaves, if that is known. */
    default @Nullable Object node() {
        return null;
    }
}
