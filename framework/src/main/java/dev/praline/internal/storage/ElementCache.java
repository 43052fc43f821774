package dev.praline.internal.storage;

import static dev.praline.internal.storage.Elements.HOLE;
import static dev.praline.internal.storage.Elements.inBounds;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.nodes.Node;
import dev.praline.nodes.UnexpectedResultException;
import org.jspecify.annotations.Nullable;

/** A site that accesses elements. Compiled code holds only the paths that the site has taken. */
public abstract class ElementCache extends Node {
    private final boolean cached;

    @CompilationFinal
    private boolean sawNumbers;

    @CompilationFinal
    private boolean sawReferences;

    /** A gap, an array that had to grow or change its type, or a hash table. */
    @CompilationFinal
    private boolean sawOther;

    protected ElementCache(boolean cached) {
        this.cached = cached;
        sawNumbers = sawReferences = sawOther = !cached;
    }

    @Override
    public final boolean isAdoptable() {
        return cached;
    }

    protected final @Nullable Object read(ObjectStorage object, long index, @Nullable Object absent) {
        Object store = object.elements;
        if (sawNumbers && store instanceof long[] numbers && inBounds(index, numbers.length)) {
            long number = numbers[(int) index];
            if (number != HOLE) {
                return number;
            }
        }
        return readReference(object, store, index, absent);
    }

    protected final long readLong(ObjectStorage object, long index, Object absent) throws UnexpectedResultException {
        Object store = object.elements;
        if (sawNumbers && store instanceof long[] numbers && inBounds(index, numbers.length)) {
            long number = numbers[(int) index];
            if (number != HOLE) {
                return number;
            }
        }
        return Kind.LONG.expect(readReference(object, store, index, absent));
    }

    private @Nullable Object readReference(
            ObjectStorage object, @Nullable Object store, long index, @Nullable Object absent) {
        if (sawReferences) {
            Object reference = referenceAt(store, index);
            if (reference != null) {
                return reference;
            }
        }
        if (!sawOther) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            saw(numberAt(store, index) != HOLE, referenceAt(store, index) != null);
        }
        return Elements.get(object, index, absent);
    }

    protected final void write(ObjectStorage object, long index, Object value) {
        Object store = object.elements;
        if (!(sawNumbers && value instanceof Long number && tryWriteNumber(store, index, number))) {
            writeReference(object, store, index, value);
        }
    }

    protected final void writeLong(ObjectStorage object, long index, long value) {
        Object store = object.elements;
        if (!(sawNumbers && tryWriteNumber(store, index, value))) {
            writeReference(object, store, index, value);
        }
    }

    private void writeReference(ObjectStorage object, @Nullable Object store, long index, Object value) {
        if (sawReferences
                && isReferences(store)
                && store instanceof Object[] references
                && inBounds(index, references.length)) {
            references[(int) index] = value;
            return;
        }
        if (!sawOther) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            saw(
                    value instanceof Long number && tryWriteNumber(store, index, number),
                    store instanceof Object[] references && inBounds(index, references.length));
        }
        Elements.put(object, index, value);
    }

    private synchronized void saw(boolean number, boolean reference) {
        // The general path learns nothing more, so it opens both fast ones for whatever comes later.
        boolean other = !number && !reference;
        sawNumbers |= number || other;
        sawReferences |= reference || other;
        sawOther |= other;
    }

    /** Knowing the very class spares compiled code the check on each store. */
    private static boolean isReferences(@Nullable Object store) {
        return CompilerDirectives.isExact(store, Object[].class);
    }

    private static long numberAt(@Nullable Object store, long index) {
        return store instanceof long[] numbers && inBounds(index, numbers.length) ? numbers[(int) index] : HOLE;
    }

    private static @Nullable Object referenceAt(@Nullable Object store, long index) {
        return isReferences(store) && store instanceof Object[] references && inBounds(index, references.length)
                ? references[(int) index]
                : null;
    }

    private static boolean tryWriteNumber(@Nullable Object store, long index, long value) {
        if (store instanceof long[] numbers && inBounds(index, numbers.length) && value != HOLE) {
            numbers[(int) index] = value;
            return true;
        }
        return false;
    }
}
