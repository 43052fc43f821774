package dev.praline.interop;

import org.jspecify.annotations.Nullable;

/**
 * A message that its receiver refused. The sender turns it into an error of its own language. It has no stack trace, so
 * compiled code that catches it need not allocate it.
 */
public abstract class InteropException extends Exception {
    private static final long serialVersionUID = 1;

    /** Kept here, as the evaluator can leave an exception unallocated only if it gives Throwable nothing to keep. */
    private final @Nullable Throwable cause;

    InteropException(@Nullable Throwable cause) {
        super(null, null, false, false);
        this.cause = cause;
    }

    @Override
    public final synchronized @Nullable Throwable getCause() {
        return cause;
    }
}
