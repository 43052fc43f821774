package dev.praline.interop;

import dev.praline.CompilerDirectives.Boundary;
import org.jspecify.annotations.Nullable;

/** The receiver cannot do this at all. */
public final class UnsupportedMessageException extends InteropException {
    private static final long serialVersionUID = 1;

    private UnsupportedMessageException(@Nullable Throwable cause) {
        super(cause);
    }

    public static UnsupportedMessageException create() {
        return new UnsupportedMessageException(null);
    }

    public static UnsupportedMessageException create(Throwable cause) {
        return new UnsupportedMessageException(cause);
    }

    @Override
    @Boundary
    public String getMessage() {
        return "The value does not support this operation";
    }
}
