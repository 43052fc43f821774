package dev.praline.evaluator.evaluate;

/** Why a Java call stays a call. */
public enum Refusal {
    UNKNOWN_RECEIVER,
    BOUNDARY,
    PLATFORM,
    /** The class has no readable bytes, or its package is closed. */
    UNREADABLE,
    LOCKS,
    /** The method does something else that no frame state can describe, or that depends on its caller. */
    UNSUPPORTED,
    RECURSIVE,
    /** The method is large or deep, and gets no constant or virtual object. */
    BLIND,
    OVER_BUDGET
}
