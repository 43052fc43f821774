package dev.praline.interop;

import org.jspecify.annotations.Nullable;

/**
 * A message that its receiver refused. The sender turns it into an error of its own language. It has no stack trace, so
 * compiled code that catches it need not allocate it.
 */
public abstract class InteropException extends Exception {
    private static final long serialVersionUID = 1;

    InteropException(@Nullable String message, @Nullable Throwable cause) {
        super(message, cause, false, false);
    }
}
