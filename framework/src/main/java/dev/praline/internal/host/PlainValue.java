package dev.praline.internal.host;

import dev.praline.embed.Value;
import dev.praline.exception.HostException;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.strings.GuestString;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The part of a value that needs no entry into its context: null, booleans, numbers, strings and Java objects. */
abstract class PlainValue implements Value {
    final Object guest;

    private @Nullable InteropLibrary library;

    PlainValue(Object guest) {
        this.guest = guest;
    }

    final InteropLibrary library() {
        InteropLibrary found = library;
        if (found == null) {
            found = InteropLibrary.getUncached(guest);
            library = found;
        }
        return found;
    }

    final ClassCastException isNot(String description) {
        return new ClassCastException(Host.describe(guest) + " is not " + description);
    }

    @Override
    public final boolean isNull() {
        return library().isNull(guest);
    }

    @Override
    public final boolean isBoolean() {
        return library().isBoolean(guest);
    }

    @Override
    public final boolean asBoolean() {
        try {
            return guest instanceof Boolean truth ? truth : library().asBoolean(guest);
        } catch (UnsupportedMessageException e) {
            throw isNot("a boolean");
        }
    }

    @Override
    public final boolean isString() {
        return library().isString(guest);
    }

    @Override
    public final String asString() {
        try {
            return guest instanceof GuestString ? guest.toString() : library().asString(guest);
        } catch (UnsupportedMessageException e) {
            throw isNot("a string");
        }
    }

    @Override
    public final boolean isNumber() {
        return library().isNumber(guest);
    }

    @Override
    public final boolean fitsInInt() {
        return library().fitsInInt(guest);
    }

    @Override
    public final boolean fitsInLong() {
        return library().fitsInLong(guest);
    }

    @Override
    public final int asInt() {
        try {
            return library().asInt(guest);
        } catch (UnsupportedMessageException e) {
            throw isNot("a whole number that fits an int");
        }
    }

    @Override
    public final long asLong() {
        try {
            return guest instanceof Long number ? number : library().asLong(guest);
        } catch (UnsupportedMessageException e) {
            throw isNot("a whole number that fits a long");
        }
    }

    @Override
    public final BigInteger asBigInteger() {
        try {
            return library().asBigInteger(guest);
        } catch (UnsupportedMessageException e) {
            throw isNot("a whole number");
        }
    }

    @Override
    public final double asDouble() {
        try {
            if (guest instanceof Double number) {
                return number;
            }
            return library().fitsInDouble(guest)
                    ? library().asDouble(guest)
                    : library().asBigInteger(guest).doubleValue();
        } catch (UnsupportedMessageException e) {
            throw isNot("a number");
        }
    }

    @Override
    public final boolean isHostObject() {
        return guest instanceof HostObject || guest instanceof HostException;
    }

    @Override
    public final Object asHostObject() {
        if (guest instanceof HostObject wrapper) {
            return wrapper.object;
        } else if (guest instanceof HostException caught) {
            return caught.getCause();
        }
        throw isNot("a Java object");
    }

    /** Whether {@link #toPlain} works. */
    final boolean isPlain() {
        return Host.isPlain(guest)
                || guest instanceof HostObject
                || isNull()
                || isString()
                || isBoolean()
                || isNumber();
    }

    /** The Java value, which holds no guest state. */
    final @Nullable Object toPlain() {
        if (guest instanceof HostObject wrapper) {
            return wrapper.object;
        } else if (isString()) {
            return asString();
        } else if (Host.isPlain(guest)) {
            return guest;
        } else if (isNull()) {
            return null;
        } else if (isBoolean()) {
            return asBoolean();
        } else if (fitsInLong()) {
            return asLong();
        }
        return library().fitsInBigInteger(guest) ? asBigInteger() : (Object) asDouble();
    }
}
