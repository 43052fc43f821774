package dev.praline.polyglot.values;

import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.InteropExports;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The messages of {@link ForeignExports} for null, booleans, strings and numbers, and the way to send any. */
abstract class ForeignScalars extends InteropExports {
    private @Nullable ForeignSite site;

    /** One of Truffle's messages. */
    interface Question<T> {
        T ask(Border border, InteropLibrary library, Object target) throws InteropException;
    }

    ForeignScalars(Class<?> receiverClass, boolean cached) {
        super(receiverClass, cached);
    }

    final <T> T send(Object receiver, Question<T> question) {
        Foreign foreign = (Foreign) receiver;
        Border border = foreign.border();
        return border.send(isAdoptable() ? this : null, () -> question.ask(border, library(border), foreign.target()));
    }

    /** Sends a message whose answer is a value. */
    final Object fetch(Object receiver, Question<Object> question) {
        return ((Foreign) receiver).border().inward(send(receiver, question));
    }

    private InteropLibrary library(Border border) {
        if (!isAdoptable()) {
            return InteropLibrary.getUncached();
        }
        ForeignSite known = site;
        if (known == null) {
            known = new ForeignSite(border.language());
            site = known;
        }
        return known.library;
    }

    @Override
    @Boundary
    public final boolean isNull(Object receiver) {
        return send(receiver, (border, library, target) -> library.isNull(target));
    }

    @Override
    @Boundary
    public final boolean isBoolean(Object receiver) {
        return send(receiver, (border, library, target) -> library.isBoolean(target));
    }

    @Override
    @Boundary
    public final boolean asBoolean(Object receiver) {
        return send(receiver, (border, library, target) -> library.asBoolean(target));
    }

    @Override
    @Boundary
    public final boolean isString(Object receiver) {
        return send(receiver, (border, library, target) -> library.isString(target));
    }

    @Override
    @Boundary
    public final String asString(Object receiver) {
        return send(receiver, (border, library, target) -> library.asString(target));
    }

    @Override
    @Boundary
    public final boolean isNumber(Object receiver) {
        return send(receiver, (border, library, target) -> library.isNumber(target));
    }

    @Override
    @Boundary
    public final boolean fitsInByte(Object receiver) {
        return send(receiver, (border, library, target) -> library.fitsInByte(target));
    }

    @Override
    @Boundary
    public final boolean fitsInShort(Object receiver) {
        return send(receiver, (border, library, target) -> library.fitsInShort(target));
    }

    @Override
    @Boundary
    public final boolean fitsInInt(Object receiver) {
        return send(receiver, (border, library, target) -> library.fitsInInt(target));
    }

    @Override
    @Boundary
    public final boolean fitsInLong(Object receiver) {
        return send(receiver, (border, library, target) -> library.fitsInLong(target));
    }

    @Override
    @Boundary
    public final boolean fitsInBigInteger(Object receiver) {
        return send(receiver, (border, library, target) -> library.fitsInBigInteger(target));
    }

    @Override
    @Boundary
    public final boolean fitsInFloat(Object receiver) {
        return send(receiver, (border, library, target) -> library.fitsInFloat(target));
    }

    @Override
    @Boundary
    public final boolean fitsInDouble(Object receiver) {
        return send(receiver, (border, library, target) -> library.fitsInDouble(target));
    }

    @Override
    @Boundary
    public final byte asByte(Object receiver) {
        return send(receiver, (border, library, target) -> library.asByte(target));
    }

    @Override
    @Boundary
    public final short asShort(Object receiver) {
        return send(receiver, (border, library, target) -> library.asShort(target));
    }

    @Override
    @Boundary
    public final int asInt(Object receiver) {
        return send(receiver, (border, library, target) -> library.asInt(target));
    }

    @Override
    @Boundary
    public final long asLong(Object receiver) {
        return send(receiver, (border, library, target) -> library.asLong(target));
    }

    @Override
    @Boundary
    public final BigInteger asBigInteger(Object receiver) {
        return send(receiver, (border, library, target) -> library.asBigInteger(target));
    }

    @Override
    @Boundary
    public final float asFloat(Object receiver) {
        return send(receiver, (border, library, target) -> library.asFloat(target));
    }

    @Override
    @Boundary
    public final double asDouble(Object receiver) {
        return send(receiver, (border, library, target) -> library.asDouble(target));
    }
}
