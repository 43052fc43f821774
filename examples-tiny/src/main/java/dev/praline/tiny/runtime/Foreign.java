package dev.praline.tiny.runtime;

import dev.praline.interop.InteropException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.nodes.standard.ForeignNode;

/** The way to values of Java and of other languages. Their whole numbers, booleans and nulls become this language's. */
public final class Foreign extends ForeignNode {
    private static final Foreign UNCACHED = new Foreign(false);

    private Foreign(boolean cached) {
        super(Nothing.VALUE, cached);
    }

    public static Foreign create() {
        return new Foreign(true);
    }

    public static Foreign getUncached() {
        return UNCACHED;
    }

    @Override
    protected boolean isOwn(Object value) {
        return value instanceof Long || value instanceof Boolean;
    }

    @Override
    protected Object importNumber(Object number) throws UnsupportedMessageException {
        return toInteger(number);
    }

    @Override
    protected RuntimeException error(InteropException refusal, String message) {
        return GuestError.at(this, message);
    }
}
