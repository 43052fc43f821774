package dev.praline.nodes.standard;

import org.jspecify.annotations.Nullable;

/** The ways to store a value, as bits, so that a node can keep the set that it has seen. */
final class Kinds {
    static final int NONE = 0;
    static final int LONG = 1;
    static final int DOUBLE = 2;
    static final int BOOLEAN = 4;
    static final int OBJECT = 8;

    private Kinds() {}

    static int of(@Nullable Object value) {
        if (value instanceof Long) {
            return LONG;
        } else if (value instanceof Double) {
            return DOUBLE;
        }
        return value instanceof Boolean ? BOOLEAN : OBJECT;
    }

    /** The narrowest kind that holds the value and all that {@code kind} holds. */
    static int widen(int kind, Object value) {
        return kind == NONE || kind == of(value) ? of(value) : OBJECT;
    }
}
