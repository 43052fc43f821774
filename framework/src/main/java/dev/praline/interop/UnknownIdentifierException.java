package dev.praline.interop;

import dev.praline.CompilerDirectives.Boundary;
import org.jspecify.annotations.Nullable;

/** The receiver has members, but none of this name that allows the operation. */
public final class UnknownIdentifierException extends InteropException {
    private static final long serialVersionUID = 1;

    private final String unknownIdentifier;

    private UnknownIdentifierException(String unknownIdentifier, @Nullable Throwable cause) {
        super(cause);
        this.unknownIdentifier = unknownIdentifier;
    }

    public static UnknownIdentifierException create(String unknownIdentifier) {
        return new UnknownIdentifierException(unknownIdentifier, null);
    }

    public static UnknownIdentifierException create(String unknownIdentifier, Throwable cause) {
        return new UnknownIdentifierException(unknownIdentifier, cause);
    }

    public String getUnknownIdentifier() {
        return unknownIdentifier;
    }

    @Override
    @Boundary
    public String getMessage() {
        return "Unknown identifier: " + unknownIdentifier;
    }
}
