package dev.praline.interop;

import dev.praline.CompilerDirectives.Boundary;
import org.jspecify.annotations.Nullable;

/** The receiver is an array, but has no element here that allows the operation. */
public final class InvalidArrayIndexException extends InteropException {
    private static final long serialVersionUID = 1;

    private final long invalidIndex;

    private InvalidArrayIndexException(long invalidIndex, @Nullable Throwable cause) {
        super(cause);
        this.invalidIndex = invalidIndex;
    }

    public static InvalidArrayIndexException create(long invalidIndex) {
        return new InvalidArrayIndexException(invalidIndex, null);
    }

    public static InvalidArrayIndexException create(long invalidIndex, Throwable cause) {
        return new InvalidArrayIndexException(invalidIndex, cause);
    }

    public long getInvalidIndex() {
        return invalidIndex;
    }

    @Override
    @Boundary
    public String getMessage() {
        return "Invalid array index: " + invalidIndex;
    }
}
