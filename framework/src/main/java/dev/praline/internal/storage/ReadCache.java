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
            if (entry.matches(object, layout, key)) {
                Property property = entry.property;
                return property == null ? absent : property.get(object);
            }
        }
        if (usesDictionary(layout, key)) {
            return Dictionary.of(object).get(key, absent);
        }
        return readMissed(object, key, absent);
    }

    /** Returns the raw bits of a number of the given kind, without boxing it. */
    @ExplodeLoop
    protected final long readBits(ObjectStorage object, Object key, Kind kind, Object absent)
            throws UnexpectedResultException {
        Layout layout = object.layout;
        for (CacheEntry entry = entries; entry != null; entry = entry.next) {
            if (entry.matches(object, layout, key)) {
                Property property = entry.property;
                if (property != null && property.kind == kind) {
                    return property.getBits(object);
                }
                return kind.expect(property == null ? absent : property.get(object));
            }
        }
        if (usesDictionary(layout, key)) {
            return Dictionary.of(object).getBits(key, kind, absent);
        }
        return kind.expect(readMissed(object, key, absent));
    }

    private @Nullable Object readMissed(ObjectStorage object, Object key, @Nullable Object absent) {
        Layout layout = object.layout;
        if (learnsFrom(layout)) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            if (!learnWithoutEntry(layout, key)) {
                remember(new CacheEntry(layout, key, layout.find(key), layout, null));
            }
        }
        return Lookup.get(object, key, absent);
    }
}
