package dev.praline.interop;

import org.jspecify.annotations.Nullable;

/** An argument, or a value to store, is of a type that the receiver cannot take. */
public final class UnsupportedTypeException extends InteropException {
    private static final long serialVersionUID = 1;

    private final transient Object[] suppliedValues;
    private final String hint;

    private UnsupportedTypeException(Object[] suppliedValues, String hint, @Nullable Throwable cause) {
        super(cause);
        this.hint = hint;
        this.suppliedValues = suppliedValues;
    }

    public static UnsupportedTypeException create(Object[] suppliedValues) {
        return create(suppliedValues, "A value is of an unsupported type");
    }

    /** The hint becomes the message. */
    public static UnsupportedTypeException create(Object[] suppliedValues, String hint) {
        return new UnsupportedTypeException(suppliedValues, hint, null);
    }

    public static UnsupportedTypeException create(Object[] suppliedValues, String hint, Throwable cause) {
        return new UnsupportedTypeException(suppliedValues, hint, cause);
    }

    @Override
    public String getMessage() {
        return hint;
    }

    public Object[] getSuppliedValues() {
        return suppliedValues;
    }
}
