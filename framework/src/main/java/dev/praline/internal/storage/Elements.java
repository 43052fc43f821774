package dev.praline.internal.storage;

import dev.praline.CompilerDirectives.Boundary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The values that an object holds under number keys, apart from its layout. The store is a {@code long[]} with
 * {@link #HOLE} for gaps, an {@code Object[]} with null for gaps, or a hash table once an array would be mostly gaps.
 */
public final class Elements {
    /** Storing this very number moves the elements to an {@code Object[]}. */
    static final long HOLE = Long.MIN_VALUE;

    /** An array grows only to an index below this many times the number of elements, plus {@link #FREE_LENGTH}. */
    private static final int MAX_SPREAD = 16;

    private static final int FREE_LENGTH = 64;
    private static final int MIN_LENGTH = 8;
    private static final int MAX_LENGTH = 1 << 30;

    private Elements() {}

    private static final class Sparse {
        final Map<Long, Object> values = new HashMap<>();

        /** The largest index ever stored, unsigned, so that a negative one rules out an array. */
        long highest;

        void put(long index, Object value) {
            values.put(index, value);
            if (Long.compareUnsigned(index, highest) > 0) {
                highest = index;
            }
        }

        /** Asks for twice the density at which an array is given up, so that the two forms cannot alternate. */
        boolean isDense() {
            return highest >= 0 && highest < Math.min(MAX_LENGTH, (long) values.size() * MAX_SPREAD / 2);
        }
    }

    /** Whether the object's array has grown past its first length. */
    static boolean areMany(ObjectStorage object) {
        return lengthOf(object.elements) > MIN_LENGTH;
    }

    static boolean inBounds(long index, int length) {
        return index >= 0 && index < length;
    }

    @Boundary
    public static @Nullable Object get(ObjectStorage object, long index, @Nullable Object absent) {
        Object value = read(object.elements, index);
        return value == null ? absent : value;
    }

    @Boundary
    public static void put(ObjectStorage object, long index, Object value) {
        Object store = object.elements;
        if (!(store instanceof Sparse) && !inBounds(index, lengthOf(store))) {
            store = grow(store, index);
        }
        store = write(store, index, value);
        if (store instanceof Sparse sparse && sparse.isDense()) {
            store = toArray(sparse);
        }
        object.elements = store;
    }

    static boolean remove(ObjectStorage object, long index) {
        Object store = object.elements;
        if (read(store, index) == null) {
            return false;
        }
        if (store instanceof long[] numbers) {
            numbers[(int) index] = HOLE;
        } else if (store instanceof Object[] references) {
            references[(int) index] = null;
        } else if (store instanceof Sparse sparse) {
            sparse.values.remove(index);
        }
        return true;
    }

    static List<Long> indices(ObjectStorage object) {
        Object store = object.elements;
        Sparse sparse = store instanceof Sparse already ? already : toSparse(store);
        List<Long> indices = new ArrayList<>(sparse.values.keySet());
        indices.sort(null);
        return indices;
    }

    private static @Nullable Object read(@Nullable Object store, long index) {
        if (store instanceof long[] numbers) {
            return inBounds(index, numbers.length) && numbers[(int) index] != HOLE ? numbers[(int) index] : null;
        }
        if (store instanceof Object[] references) {
            return inBounds(index, references.length) ? references[(int) index] : null;
        }
        return store instanceof Sparse sparse ? sparse.values.get(index) : null;
    }

    /** Writes to a store that has room for the index, and returns the store that now holds the elements. */
    @SuppressWarnings("NullAway") // A store with room is not null.
    private static Object write(@Nullable Object store, long index, Object value) {
        if (store instanceof Sparse sparse) {
            sparse.put(index, value);
            return sparse;
        }
        if (store instanceof long[] numbers && value instanceof Long number && number != HOLE) {
            numbers[(int) index] = number;
            return numbers;
        }
        @Nullable Object[] references = store instanceof long[] numbers ? boxed(numbers) : (Object[]) store;
        references[(int) index] = value;
        return references;
    }

    private static Object grow(@Nullable Object store, long index) {
        int length = lengthOf(store);
        if (!inBounds(index, MAX_LENGTH) || index >= (long) count(store) * MAX_SPREAD + FREE_LENGTH) {
            return toSparse(store);
        }
        int grown = (int) Math.min(MAX_LENGTH, Math.max(index + 1, Math.max(2L * length, MIN_LENGTH)));
        if (store instanceof Object[] references) {
            return Arrays.copyOf(references, grown);
        }
        long[] numbers = store instanceof long[] old ? Arrays.copyOf(old, grown) : new long[grown];
        Arrays.fill(numbers, length, grown, HOLE);
        return numbers;
    }

    private static int lengthOf(@Nullable Object store) {
        if (store instanceof long[] numbers) {
            return numbers.length;
        }
        return store instanceof Object[] references ? references.length : 0;
    }

    /** Counting only when an array doubles keeps a counter out of every store. */
    private static int count(@Nullable Object store) {
        int count = 0;
        if (store instanceof long[] numbers) {
            for (long number : numbers) {
                count += number == HOLE ? 0 : 1;
            }
        } else if (store instanceof Object[] references) {
            for (Object reference : references) {
                count += reference == null ? 0 : 1;
            }
        }
        return count;
    }

    private static @Nullable Object[] boxed(long[] numbers) {
        @Nullable Object[] references = new Object[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            references[i] = read(numbers, i);
        }
        return references;
    }

    private static Sparse toSparse(@Nullable Object array) {
        Sparse sparse = new Sparse();
        for (int i = 0; i < lengthOf(array); i++) {
            Object value = read(array, i);
            if (value != null) {
                sparse.put(i, value);
            }
        }
        return sparse;
    }

    private static Object toArray(Sparse sparse) {
        long[] numbers = new long[(int) sparse.highest + 1];
        Arrays.fill(numbers, HOLE);
        Object store = numbers;
        for (Map.Entry<Long, Object> element : sparse.values.entrySet()) {
            store = write(store, element.getKey(), element.getValue());
        }
        return store;
    }
}
