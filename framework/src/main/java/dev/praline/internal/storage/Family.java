package dev.praline.internal.storage;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the layouts that grew from one root share. Its monitor guards their transitions and its own state. */
final class Family {
    final Layout root;
    final @Nullable Object dynamicType;

    /** How many layouts have been derived. They all live as long as the root does. */
    int size;

    @Nullable
    Layout dictionary;

    /** For each key, the positions at which it has held values of different kinds. */
    private final Map<Object, BitSet> mixed = new HashMap<>();

    /** Null while all objects have size 0. */
    volatile @Nullable Sizes sizes;

    Family(Layout root, @Nullable Object dynamicType) {
        this.root = root;
        this.dynamicType = dynamicType;
    }

    synchronized void useSizes(Sizes chain) {
        if (sizes != chain && (sizes != null || size > 0)) {
            throw new IllegalArgumentException(
                    "Objects of another class have used this shape. Build an empty shape for this class alone.");
        }
        sizes = chain;
    }

    int largestSize() {
        Sizes chain = sizes;
        return chain == null ? 0 : chain.largest();
    }

    /** See {@link Sizes#toHold}. */
    int sizeToHold(int numbers, int references) {
        Sizes chain = sizes;
        if (chain != null) {
            return chain.toHold(numbers, references);
        }
        return numbers <= ObjectStorage.NUMBER_FIELDS && references <= ObjectStorage.REFERENCE_FIELDS ? 0 : 1;
    }

    /** Without this memory, widening one property would forget what later ones learned: 2^n layouts for n keys. */
    void markMixed(Object key, int position) {
        mixed.computeIfAbsent(key, unused -> new BitSet()).set(position);
    }

    boolean isMixed(Object key, int position) {
        BitSet positions = mixed.get(key);
        return positions != null && positions.get(position);
    }
}
