package dev.praline.internal.storage;

import dev.praline.CompilerDirectives;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.UnexpectedResultException;
import org.jspecify.annotations.Nullable;

/** The inline cache of a site that reads properties. */
public abstract class ReadCache extends PropertyCache {
    protected ReadCache(boolean cached) {
        super(cached);
    }

    @ExplodeLoop
    protected final @Nullable Object read(ObjectStorage object, Object key, @Nullable Object absent) {
        Layout layout = object.layout;
        for (CacheEntry entry = entries; entry != null; entry = entry.next) {
            if (entry.matches(layout, key)) {
                return read(entry, object, key, absent);
            }
        }
        return readMissed(object, key, absent);
    }

    /** Returns the raw bits of a number of the given kind, without boxing it. */
    @ExplodeLoop
    protected final long readBits(ObjectStorage object, Object key, Kind kind, Object absent)
            throws UnexpectedResultException {
        Layout layout = object.layout;
        for (CacheEntry entry = entries; entry != null; entry = entry.next) {
            if (entry.matches(layout, key)) {
                Property property = entry.property;
                if (property != null && property.kind == kind) {
                    return property.getBits(object);
                }
                return kind.expect(read(entry, object, key, absent));
            }
        }
        return kind.expect(readMissed(object, key, absent));
    }

    private static @Nullable Object read(CacheEntry entry, ObjectStorage object, Object key, @Nullable Object absent) {
        Property property = entry.property;
        if (property != null) {
            return property.get(object);
        }
        return entry.key == null ? Lookup.get(object, key, absent) : absent;
    }

    private @Nullable Object readMissed(ObjectStorage object, Object key, @Nullable Object absent) {
        if (overflow == null) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            specialize(object.layout, key);
        }
        return Lookup.get(object, key, absent);
    }

    private void specialize(Layout layout, Object key) {
        if (key instanceof Long) {
            overflowOnIndex();
        } else {
            remember(new CacheEntry(layout, layout.dictionary ? null : key, layout.find(key), layout, null));
        }
    }
}
