package dev.praline.evaluator.bytecode;

import java.util.Arrays;
import java.util.List;

/** A switch with more cases than a method has room for. Each case is an entry of a piece. */
public final class SwitchTable {
    private final int[] keys;
    private final int[] entries;

    SwitchTable(int[] keys, List<Segment> successors) {
        this.keys = keys;
        entries = new int[successors.size()];
        for (int i = 0; i < entries.length; i++) {
            entries[i] = successors.get(i).index;
        }
    }

    public int entryFor(int key) {
        int position = Arrays.binarySearch(keys, key);
        return entries[position < 0 ? keys.length : position];
    }
}
