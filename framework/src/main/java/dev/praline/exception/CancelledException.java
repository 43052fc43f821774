package dev.praline.exception;

import dev.praline.nodes.Node;
import dev.praline.source.SourceSection;
import org.jspecify.annotations.Nullable;

/**
 * The host stopped running guest code. This is no {@link GuestException}, so a guest's handlers do not see it. If Java
 * code swallows it, the next guest call or loop iteration throws it again.
 */
public final class CancelledException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Reason reason;
    private final transient @Nullable Node location;

    /** Why the code was stopped. */
    public enum Reason {
        /** The context was cancelled, and runs no more code. */
        CANCELLED,
        /** The context was interrupted, and can be used again. */
        INTERRUPTED,
        /** The call ran past the time limit. The context can be used again. */
        TIME_LIMIT
    }

    public CancelledException(Reason reason, String message, @Nullable Node location) {
        super(message, null, true, false);
        this.reason = reason;
        this.location = location;
    }

    public Reason getReason() {
        return reason;
    }

    /** The loop or function that was running, if it is known. */
    public @Nullable SourceSection getSourceLocation() {
        return location == null ? null : location.getEncapsulatingSourceSection();
    }
}
