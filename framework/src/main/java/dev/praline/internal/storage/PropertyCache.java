package dev.praline.internal.storage;

import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * A site's list of cache entries. The list is immutable and replaced as a whole under the node's monitor, so threads
 * and the evaluator read it without a lock. A site that overflows keeps its entries and looks up the rest.
 */
public abstract class PropertyCache extends Node {
    static final int LIMIT = 8;

    private final boolean cached;

    @CompilationFinal
    @Nullable
    CacheEntry entries;

    /** Null until the site overflows; then what its keys are like. */
    @CompilationFinal
    @Nullable
    Growth overflow;

    @CompilationFinal
    private boolean sawDictionary;

    PropertyCache(boolean cached) {
        this.sawDictionary = !cached;
        this.cached = cached;
        this.overflow = cached ? null : Growth.UNKNOWN_KEY;
    }

    @Override
    public final boolean isAdoptable() {
        return cached;
    }

    /** Adds an entry in place of any other for its layout and key, or overflows if there is no room. */
    final void remember(CacheEntry added) {
        add(added);
        if (overflow == Growth.CONSTANT_KEY) {
            reportPolymorphicSpecialize();
        }
    }

    private synchronized void add(CacheEntry added) {
        CacheEntry rest = survivors(entries, added);
        int count = 0;
        boolean keysVary = false;
        boolean duplicate = false;
        for (CacheEntry entry = rest; entry != null; entry = entry.next) {
            count++;
            if (entry.key != added.key) {
                keysVary = true;
                // An equal key in another object was computed, and its identity will not come again.
                duplicate |= entry.layout == added.layout && entry.key.equals(added.key);
            }
        }
        if (count < LIMIT && !duplicate) {
            entries = added.before(rest);
        } else {
            // Comparing a computed key with the first few that happened to come would only delay its lookup.
            entries = keysVary ? null : rest;
            overflow = keysVary ? Growth.COMPUTED_KEY : Growth.CONSTANT_KEY;
        }
    }

    /**
     * Drops the entries that {@code added} supersedes. Entries for obsolete layouts go only when a current one comes,
     * which happens once per layout, so old objects that are still in use cannot keep a site changing.
     */
    private static @Nullable CacheEntry survivors(@Nullable CacheEntry entry, CacheEntry added) {
        if (entry == null) {
            return null;
        }
        CacheEntry rest = survivors(entry.next, added);
        boolean replaced =
                entry.layout == added.layout && entry.key == added.key && !entry.target.isTwinOf(added.target);
        boolean outdated =
                !entry.target.current.isValid() && (entry.target != entry.layout || added.layout.current.isValid());
        return replaced || outdated ? rest : entry.before(rest);
    }

    /** A copy of a tree is made to see other objects. */
    @Override
    public final Node copy() {
        PropertyCache copy = (PropertyCache) super.copy();
        if (cached) {
            copy.entries = null;
            copy.overflow = null;
            copy.sawDictionary = false;
        }
        return copy;
    }

    /** Indices are elements, which a dictionary does not hold. */
    final boolean usesDictionary(Layout layout, Object key) {
        return sawDictionary && layout.dictionary && !(key instanceof Long);
    }

    /** Whether a miss changes this site. */
    final boolean learnsFrom(Layout layout) {
        return overflow == null || (!sawDictionary && layout.dictionary);
    }

    /** Returns false unless the access is to a dictionary or to an element, which no layout describes. */
    final synchronized boolean learnWithoutEntry(Layout layout, Object key) {
        sawDictionary |= layout.dictionary;
        if (key instanceof Long) {
            overflow = Growth.COMPUTED_KEY;
        }
        return layout.dictionary || key instanceof Long;
    }
}
