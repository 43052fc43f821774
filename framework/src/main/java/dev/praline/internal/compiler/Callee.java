package dev.praline.internal.compiler;

import org.jspecify.annotations.Nullable;

/** A call target, as generated code sees it. */
public interface Callee {
    /** Runs the target's current code, or interprets it if it has none. */
    Object enter(@Nullable Object[] arguments);

    /** Interprets the target, widening its signature to these arguments. */
    Object interpret(@Nullable Object[] arguments);

    /** Widens the signature to a result that did not fit it, and returns the carrier to throw. */
    UnfitResult unfit(Object result);
}
