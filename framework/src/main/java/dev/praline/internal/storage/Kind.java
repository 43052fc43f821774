package dev.praline.internal.storage;

import dev.praline.nodes.UnexpectedResultException;
import org.jspecify.annotations.Nullable;

/** How a property's value is stored. A number is kept as 64 raw bits; {@link #REFERENCE} holds anything. */
public enum Kind {
    LONG,
    DOUBLE,
    REFERENCE;

    static Kind of(Object value) {
        if (value instanceof Long) {
            return LONG;
        }
        return value instanceof Double ? DOUBLE : REFERENCE;
    }

    // These compare instead of switching: a switch on an enum reads a mutable table, which does not fold.

    boolean holds(Kind other) {
        return this == REFERENCE || this == other;
    }

    boolean holdsValue(@Nullable Object value) {
        return this == REFERENCE || (this == LONG ? value instanceof Long : value instanceof Double);
    }

    long unbox(Object number) {
        return this == LONG ? (Long) number : Double.doubleToRawLongBits((Double) number);
    }

    /** Unboxes a value that should be a number of this kind. */
    @SuppressWarnings("NullAway") // Typed reads give a value for absent keys.
    long expect(@Nullable Object value) throws UnexpectedResultException {
        if (holdsValue(value)) {
            return unbox(value);
        }
        throw new UnexpectedResultException(value);
    }

    Object box(long bits) {
        if (this == LONG) {
            return bits;
        }
        return Double.longBitsToDouble(bits);
    }
}
