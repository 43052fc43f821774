package dev.praline.exception;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** What a Java method threw, on its way through guest code. {@link #getCause} is the very object that was thrown. */
public final class HostException extends GuestException {
    private static final long serialVersionUID = 1;

    private final Throwable thrown;

    /** @param location the node that called Java, if it is known */
    public HostException(Throwable thrown, @Nullable Node location) {
        super(thrown.toString(), location);
        this.thrown = thrown;
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // The field is final.
    public Throwable getCause() {
        return thrown;
    }
}
