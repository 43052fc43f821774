package dev.praline.internal.runtime;

import dev.praline.nodes.Node;

/** Watches an engine. It is called on whichever thread causes an event, and runs no guest code. */
public interface EngineListener {
    void onEvent(CompilationEvent event);

    /** A root got its call target, so it may run. */
    default void onTarget(Target target) {}

    /** Whether the compiler is to leave an explanation, and the names of its assumptions, with the target's units. */
    default boolean wantsExplanation(Target target) {
        return false;
    }

    /** Whether nodes are to say what their changes are. Asked once. */
    default boolean wantsRewrites() {
        return false;
    }

    /** A node specialized, was replaced, or reported a change. */
    default void onRewrite(Node node, String change) {}

    /** Whether closing the engine first gives the waiting compilations some time to finish. */
    default boolean wantsEveryCompilation() {
        return false;
    }

    default void onClose() {}
}
