package dev.praline.nodes.standard;

import org.jspecify.annotations.Nullable;

/**
 * The home of a captured variable, shared by the call that declared it and by its closures. Its members are public so
 * that compiled code reaches them directly; only the standard nodes may touch them.
 */
public final class Cell {
    static final Object LONG = new Object();
    static final Object DOUBLE = new Object();

    /** The value, or one of the two marks that say what {@link #bits} holds. Null until the variable is initialized. */
    public @Nullable Object content;

    public long bits;

    public Cell() {}

    void setBits(Object mark, long raw) {
        // A reference store costs more than this test.
        if (content != mark) {
            content = mark;
        }
        bits = raw;
    }
}
