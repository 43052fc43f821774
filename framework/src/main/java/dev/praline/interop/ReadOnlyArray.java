package dev.praline.interop;

import dev.praline.CompilerDirectives.Boundary;
import java.util.Arrays;

/** An array of values that receivers can only read, such as the names of an object's members. */
public final class ReadOnlyArray implements GuestObject {
    static {
        InteropExports.register(new Exports());
    }

    private final Object[] elements;

    private ReadOnlyArray(Object[] elements) {
        this.elements = elements;
    }

    /** A view of the elements, which are not copied. */
    public static ReadOnlyArray of(Object... elements) {
        return new ReadOnlyArray(elements);
    }

    @Override
    @Boundary
    public String toString() {
        return Arrays.toString(elements);
    }

    private static final class Exports extends StatelessExports {
        Exports() {
            super(ReadOnlyArray.class);
        }

        @Override
        public boolean hasArrayElements(Object receiver) {
            return true;
        }

        @Override
        public long getArraySize(Object receiver) {
            return ((ReadOnlyArray) receiver).elements.length;
        }

        @Override
        public boolean isArrayElementReadable(Object receiver, long index) {
            return index >= 0 && index < getArraySize(receiver);
        }

        @Override
        public Object readArrayElement(Object receiver, long index) throws InvalidArrayIndexException {
            if (!isArrayElementReadable(receiver, index)) {
                throw InvalidArrayIndexException.create(index);
            }
            return ((ReadOnlyArray) receiver).elements[(int) index];
        }
    }
}
