package dev.praline.tck.internal;

import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropExports;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.StatelessExports;
import dev.praline.interop.UnsupportedMessageException;
import java.math.BigInteger;

/** A null, boolean, number or string of a class that no language knows. */
public final class ForeignPrimitive implements GuestObject {
    static {
        InteropExports.register(new Exports());
    }

    public static final ForeignPrimitive NULL = new ForeignPrimitive(new Object());

    private final Object content;

    private ForeignPrimitive(Object content) {
        this.content = content;
    }

    /** A stand-in for a primitive value. Any other value comes back as it is. */
    public static Object disguise(Object value) {
        InteropLibrary library = InteropLibrary.getUncached(value);
        if (library.isNull(value)) {
            return NULL;
        }
        return library.isBoolean(value) || library.isNumber(value) || library.isString(value)
                ? new ForeignPrimitive(value)
                : value;
    }

    @Override
    public String toString() {
        return this == NULL ? "null" : InteropLibrary.display(content);
    }

    private static final class Exports extends StatelessExports {
        Exports() {
            super(ForeignPrimitive.class);
        }

        private static Object content(Object receiver) {
            return ((ForeignPrimitive) receiver).content;
        }

        @Override
        public boolean isNull(Object receiver) {
            return receiver == NULL;
        }

        @Override
        public boolean isBoolean(Object receiver) {
            return getUncached().isBoolean(content(receiver));
        }

        @Override
        public boolean isString(Object receiver) {
            return getUncached().isString(content(receiver));
        }

        @Override
        public boolean isNumber(Object receiver) {
            return getUncached().isNumber(content(receiver));
        }

        @Override
        public boolean fitsInByte(Object receiver) {
            return getUncached().fitsInByte(content(receiver));
        }

        @Override
        public boolean fitsInShort(Object receiver) {
            return getUncached().fitsInShort(content(receiver));
        }

        @Override
        public boolean fitsInInt(Object receiver) {
            return getUncached().fitsInInt(content(receiver));
        }

        @Override
        public boolean fitsInLong(Object receiver) {
            return getUncached().fitsInLong(content(receiver));
        }

        @Override
        public boolean fitsInBigInteger(Object receiver) {
            return getUncached().fitsInBigInteger(content(receiver));
        }

        @Override
        public boolean fitsInFloat(Object receiver) {
            return getUncached().fitsInFloat(content(receiver));
        }

        @Override
        public boolean fitsInDouble(Object receiver) {
            return getUncached().fitsInDouble(content(receiver));
        }

        @Override
        public boolean asBoolean(Object receiver) throws UnsupportedMessageException {
            return getUncached().asBoolean(content(receiver));
        }

        @Override
        public String asString(Object receiver) throws UnsupportedMessageException {
            return getUncached().asString(content(receiver));
        }

        @Override
        public byte asByte(Object receiver) throws UnsupportedMessageException {
            return getUncached().asByte(content(receiver));
        }

        @Override
        public short asShort(Object receiver) throws UnsupportedMessageException {
            return getUncached().asShort(content(receiver));
        }

        @Override
        public int asInt(Object receiver) throws UnsupportedMessageException {
            return getUncached().asInt(content(receiver));
        }

        @Override
        public long asLong(Object receiver) throws UnsupportedMessageException {
            return getUncached().asLong(content(receiver));
        }

        @Override
        public BigInteger asBigInteger(Object receiver) throws UnsupportedMessageException {
            return getUncached().asBigInteger(content(receiver));
        }

        @Override
        public float asFloat(Object receiver) throws UnsupportedMessageException {
            return getUncached().asFloat(content(receiver));
        }

        @Override
        public double asDouble(Object receiver) throws UnsupportedMessageException {
            return getUncached().asDouble(content(receiver));
        }
    }
}
