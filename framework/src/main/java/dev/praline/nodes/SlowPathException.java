package dev.praline.nodes;

import org.jspecify.annotations.Nullable;

/** A checked exception with no stack trace, for a case that a node handles by rewriting itself. */
public class SlowPathException extends Exception {
    private static final long serialVersionUID = 1;

    public SlowPathException() {
        super(null, null, false, false);
    }

    public SlowPathException(@Nullable String message) {
        super(message, null, false, false);
    }
}
