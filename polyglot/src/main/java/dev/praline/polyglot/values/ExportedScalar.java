package dev.praline.polyglot.values;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import java.math.BigInteger;

/** The messages of {@link Exported} for null, booleans, strings and numbers. */
@ExportLibrary(InteropLibrary.class)
abstract class ExportedScalar implements TruffleObject {
    final Border border;
    final Object value;
    final dev.praline.interop.InteropLibrary library;

    ExportedScalar(Border border, Object value) {
        this.border = border;
        this.value = value;
        this.library = dev.praline.interop.InteropLibrary.getUncached(value);
    }

    @ExportMessage
    final boolean isNull() {
        return border.ask(() -> library.isNull(value));
    }

    @ExportMessage
    final boolean isBoolean() {
        return border.ask(() -> library.isBoolean(value));
    }

    @ExportMessage
    final boolean asBoolean() {
        return border.ask(() -> library.asBoolean(value));
    }

    @ExportMessage
    final boolean isString() {
        return border.ask(() -> library.isString(value));
    }

    @ExportMessage
    final String asString() {
        return border.ask(() -> library.asString(value));
    }

    @ExportMessage
    final boolean isNumber() {
        return border.ask(() -> library.isNumber(value));
    }

    @ExportMessage
    final boolean fitsInByte() {
        return border.ask(() -> library.fitsInByte(value));
    }

    @ExportMessage
    final boolean fitsInShort() {
        return border.ask(() -> library.fitsInShort(value));
    }

    @ExportMessage
    final boolean fitsInInt() {
        return border.ask(() -> library.fitsInInt(value));
    }

    @ExportMessage
    final boolean fitsInLong() {
        return border.ask(() -> library.fitsInLong(value));
    }

    @ExportMessage
    final boolean fitsInBigInteger() {
        return border.ask(() -> library.fitsInBigInteger(value));
    }

    @ExportMessage
    final boolean fitsInFloat() {
        return border.ask(() -> library.fitsInFloat(value));
    }

    @ExportMessage
    final boolean fitsInDouble() {
        return border.ask(() -> library.fitsInDouble(value));
    }

    @ExportMessage
    final byte asByte() {
        return border.ask(() -> library.asByte(value));
    }

    @ExportMessage
    final short asShort() {
        return border.ask(() -> library.asShort(value));
    }

    @ExportMessage
    final int asInt() {
        return border.ask(() -> library.asInt(value));
    }

    @ExportMessage
    final long asLong() {
        return border.ask(() -> library.asLong(value));
    }

    @ExportMessage
    final BigInteger asBigInteger() {
        return border.ask(() -> library.asBigInteger(value));
    }

    @ExportMessage
    final float asFloat() {
        return border.ask(() -> library.asFloat(value));
    }

    @ExportMessage
    final double asDouble() {
        return border.ask(() -> library.asDouble(value));
    }
}
