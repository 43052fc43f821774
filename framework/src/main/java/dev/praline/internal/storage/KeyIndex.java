package dev.praline.internal.storage;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers keys in the order of their addition. It is not a {@code HashMap}, whose calls of {@code hashCode} and
 * {@code equals} see every class in the JVM and so are never inlined.
 */
final class KeyIndex {
    /** A key that finds no slot this near goes into {@link #crowded}, so colliding keys do not take quadratic time. */
    private static final int MAX_PROBES = 12;

    /** Each holds a key's hash code in its upper half, and one more than its position in the lower. */
    private final long[] slots;

    private final int shift;

    /** Null for a key that was removed. */
    private final @Nullable Object[] keys;

    private int count;
    private @Nullable Map<Object, Integer> crowded;

    KeyIndex(int capacity) {
        keys = new Object[capacity];
        slots = new long[Integer.highestOneBit(Math.max(capacity - 1, 1)) * 4];
        shift = Integer.numberOfLeadingZeros(slots.length) + 1;
    }

    /** The positions given out, those of removed keys included. */
    int count() {
        return count;
    }

    boolean isFull() {
        return count == keys.length;
    }

    @Nullable
    Object keyAt(int position) {
        return keys[position];
    }

    /** The key's position, or -1. */
    int find(Object key) {
        int hash = key.hashCode();
        int first = firstSlot(hash);
        for (int probe = 0; probe < MAX_PROBES; probe++) {
            long slot = slots[(first + probe) & (slots.length - 1)];
            if (slot == 0) {
                return -1;
            }
            int position = (int) slot - 1;
            if ((int) (slot >> Integer.SIZE) == hash && (keys[position] == key || key.equals(keys[position]))) {
                return position;
            }
        }
        return crowded == null ? -1 : crowded.getOrDefault(key, -1);
    }

    /** Gives a new key the next position, if this is not full. */
    int add(Object key) {
        int position = count++;
        keys[position] = key;
        int hash = key.hashCode();
        int first = firstSlot(hash);
        for (int probe = 0; probe < MAX_PROBES; probe++) {
            int slot = (first + probe) & (slots.length - 1);
            if (slots[slot] == 0) {
                slots[slot] = (long) hash << Integer.SIZE | (position + 1);
                return position;
            }
        }
        if (crowded == null) {
            crowded = new HashMap<>();
        }
        crowded.put(key, position);
        return position;
    }

    /** The slot stays taken, as later keys may lie beyond it. */
    void remove(int position) {
        if (crowded != null) {
            crowded.remove(keys[position]);
        }
        keys[position] = null;
    }

    /** Multiplying by the golden ratio spreads the consecutive hash codes of keys such as "k1" and "k2". */
    private int firstSlot(int hash) {
        return (hash * 0x9E3779B9) >>> shift;
    }
}
