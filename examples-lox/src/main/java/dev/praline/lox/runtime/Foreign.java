package dev.praline.lox.runtime;

import dev.praline.interop.InteropException;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.nodes.standard.ForeignNode;

/** Lox's way to the values of other languages. Their numbers become the nearest double. */
public final class Foreign extends ForeignNode {
    private static final Foreign UNCACHED = new Foreign(false);

    private Foreign(boolean cached) {
        super(Values.NIL, cached);
    }

    public static Foreign create() {
        return new Foreign(true);
    }

    public static Foreign getUncached() {
        return UNCACHED;
    }

    @Override
    protected boolean isOwn(Object value) {
        return !Values.isForeign(value);
    }

    @Override
    protected Object importNumber(Object number) throws UnsupportedMessageException {
        return toDouble(number);
    }

    @Override
    protected RuntimeException error(InteropException refusal, String message) {
        return refusal instanceof UnknownIdentifierException unknown
                ? LoxError.undefinedProperty(this, unknown.getUnknownIdentifier())
                : LoxError.at(this, message + ".");
    }
}
