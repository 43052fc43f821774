package dev.praline.interop;

import dev.praline.CompilerDirectives.Boundary;
import org.jspecify.annotations.Nullable;

/** The receiver has hash entries, but none with this key that allows the operation. */
public final class UnknownKeyException extends InteropException {
    private static final long serialVersionUID = 1;

    private final transient Object unknownKey;

    private UnknownKeyException(Object unknownKey, @Nullable Throwable cause) {
        super(cause);
        this.unknownKey = unknownKey;
    }

    public static UnknownKeyException create(Object unknownKey) {
        return new UnknownKeyException(unknownKey, null);
    }

    public static UnknownKeyException create(Object unknownKey, Throwable cause) {
        return new UnknownKeyException(unknownKey, cause);
    }

    public Object getUnknownKey() {
        return unknownKey;
    }

    @Override
    @Boundary
    public String getMessage() {
        return "Unknown key: " + InteropLibrary.getUncached().toDisplayString(unknownKey, false);
    }
}
