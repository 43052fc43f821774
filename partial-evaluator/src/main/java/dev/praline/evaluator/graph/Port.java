package dev.praline.evaluator.graph;

import java.lang.invoke.MethodType;

/**
 * The way into one call target with one signature. A back end makes it. A call through it runs the code that is active
 * on it, or else boxes the arguments and calls {@code Callee.enter}. It throws {@code UnfitResult} for a result that
 * its type cannot carry.
 */
public interface Port {
    /** The name of the target. */
    String name();

    MethodType type();
}
