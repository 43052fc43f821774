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

    Family(Layout root, @Nullable Object dynamicType) {
        this.root = root;
        this.dynamicType = dynamicType;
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
