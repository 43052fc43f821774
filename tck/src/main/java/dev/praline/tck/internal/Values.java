package dev.praline.tck.internal;

import dev.praline.CallTarget;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnsupportedMessageException;
import org.jspecify.annotations.Nullable;

/** Guest values as tests see them. */
public final class Values {
    private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

    private Values() {}

    /** The value as null, a {@link Boolean}, a {@link Number} or a {@link String} if it is one, and otherwise itself. */
    public static @Nullable Object toHost(Object value) {
        try {
            if (value instanceof Number) {
                return value;
            } else if (INTEROP.isBoolean(value)) {
                return INTEROP.asBoolean(value);
            } else if (INTEROP.isString(value)) {
                return INTEROP.asString(value);
            } else if (INTEROP.fitsInLong(value)) {
                return INTEROP.asLong(value);
            } else if (INTEROP.fitsInBigInteger(value)) {
                return INTEROP.asBigInteger(value);
            } else if (INTEROP.fitsInDouble(value)) {
                return INTEROP.asDouble(value);
            }
            return INTEROP.isNull(value) ? null : value;
        } catch (UnsupportedMessageException e) {
            throw new AssertionError(value + " refuses a conversion that it says it supports", e);
        }
    }

    /** The code of a function, which a test can then compile. */
    public static CallTarget targetOf(Object function) {
        try {
            return INTEROP.getCallTarget(function);
        } catch (UnsupportedMessageException e) {
            throw new AssertionError(
                    "The TCK cannot find the code of the function " + function + ". Export getCallTarget from "
                            + function.getClass().getName() + ".",
                    e);
        }
    }
}
