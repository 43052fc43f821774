package dev.praline.internal.storage;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.nodes.UnexpectedResultException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The properties of an object that has no layout of its own, in the order of their addition. Longs are unboxed. */
public final class Dictionary {
    private static final int MIN_CAPACITY = 16;

    private KeyIndex index;

    /** By position. Null stands for the long at that position. */
    public @Nullable Object[] references;

    public long[] longs;

    Dictionary(int expected) {
        int capacity = capacityFor(expected);
        index = new KeyIndex(capacity);
        references = new Object[capacity];
        longs = new long[capacity];
    }

    private static int capacityFor(int count) {
        return Math.max(MIN_CAPACITY, 2 * count);
    }

    @SuppressWarnings("NullAway") // This is what the dictionary layout means.
    static Dictionary of(ObjectStorage object) {
        return (Dictionary) object.reference0;
    }

    /** The key's position, or -1. */
    @Boundary
    public int find(Object key) {
        return index.find(key);
    }

    @Nullable
    Object get(Object key, @Nullable Object absent) {
        int position = find(key);
        return position < 0 ? absent : valueAt(position);
    }

    long getBits(Object key, Kind kind, Object absent) throws UnexpectedResultException {
        int position = find(key);
        if (position < 0) {
            return kind.expect(absent);
        } else if (kind != Kind.LONG) {
            return kind.expect(valueAt(position));
        }
        Object reference = references[position];
        if (reference != null) {
            throw new UnexpectedResultException(reference);
        }
        return longs[position];
    }

    private Object valueAt(int position) {
        Object reference = references[position];
        return reference == null ? longs[position] : reference;
    }

    void put(Object key, Object value) {
        if (value instanceof Long number) {
            putLong(key, number);
        } else {
            putReference(key, value);
        }
    }

    @Boundary
    public void putLong(Object key, long value) {
        int position = place(key);
        longs[position] = value;
        if (references[position] != null) {
            references[position] = null;
        }
    }

    @Boundary
    public void putReference(Object key, Object value) {
        int position = place(key);
        references[position] = value;
    }

    void remove(Object key) {
        int position = index.find(key);
        index.remove(position);
        references[position] = null;
    }

    List<Object> keys() {
        List<Object> keys = new ArrayList<>();
        for (int position = 0; position < index.count(); position++) {
            Object key = index.keyAt(position);
            if (key != null) {
                keys.add(key);
            }
        }
        return keys;
    }

    private int place(Object key) {
        int position = index.find(key);
        if (position >= 0) {
            return position;
        }
        if (index.isFull()) {
            resize();
        }
        return index.add(key);
    }

    /** Also closes the gaps that removals left. */
    private void resize() {
        int live = 0;
        for (int position = 0; position < index.count(); position++) {
            live += index.keyAt(position) == null ? 0 : 1;
        }
        Dictionary resized = new Dictionary(live);
        for (int position = 0; position < index.count(); position++) {
            Object key = index.keyAt(position);
            if (key != null) {
                int moved = resized.index.add(key);
                resized.references[moved] = references[position];
                resized.longs[moved] = longs[position];
            }
        }
        references = resized.references;
        longs = resized.longs;
        index = resized.index;
    }
}
