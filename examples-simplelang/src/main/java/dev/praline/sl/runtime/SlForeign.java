package dev.praline.sl.runtime;

import dev.praline.interop.InteropException;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.nodes.standard.ForeignNode;
import java.math.BigInteger;

/** SimpleLanguage's way to the values of other languages. A fraction stays foreign, so no operator takes it. */
public final class SlForeign extends ForeignNode {
    private static final SlForeign UNCACHED = new SlForeign(false);

    private SlForeign(boolean cached) {
        super(SlNull.INSTANCE, cached);
    }

    public static SlForeign create() {
        return new SlForeign(true);
    }

    public static SlForeign getUncached() {
        return UNCACHED;
    }

    /** A {@code BigInteger} from outside may be small enough for a long. */
    @Override
    protected boolean isOwn(Object value) {
        return !(SlType.isForeign(value) || value instanceof BigInteger);
    }

    @Override
    protected Object importNumber(Object number) throws UnsupportedMessageException {
        return toInteger(number);
    }

    @Override
    protected RuntimeException error(InteropException refusal, String message) {
        return refusal instanceof UnknownIdentifierException unknown
                ? SlException.undefinedProperty(this, unknown.getUnknownIdentifier())
                : new SlException(message, this);
    }
}
