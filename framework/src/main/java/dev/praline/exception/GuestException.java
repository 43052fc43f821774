package dev.praline.exception;

import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.CompilerDirectives.Boundary;
import org.jspecify.annotations.Nullable;

/** An error of the guest program. It collects its guest stack trace while it unwinds. */
public abstract class GuestException extends RuntimeException {
    private static final long serialVersionUID = 1;

    protected GuestException(@Nullable String message) {
        super(message, null, false, false);
    }

    /** Called by the runtime as the exception leaves {@code callee}, which was called from {@code site}. */
    @Boundary
    public final void unwind(RootNode callee, @Nullable Node site) {}
}
