package dev.praline.internal.storage;

import dev.praline.CompilerDirectives;
import dev.praline.nodes.ExplodeLoop;
import org.jspecify.annotations.Nullable;

/**
 * The inline cache of a site that writes properties. So that one method serves all types without boxing, a value
 * travels as a constant kind with either raw bits or, for {@link Kind#REFERENCE}, any object.
 */
public abstract class WriteCache extends PropertyCache {
    protected WriteCache(boolean cached) {
        super(cached);
    }

    @ExplodeLoop
    protected final void write(ObjectStorage object, Object key, Kind kind, long bits, @Nullable Object reference) {
        Layout layout = object.layout;
        for (CacheEntry entry = entries; entry != null; entry = entry.next) {
            if (entry.matches(object, layout, key) && (entry.target == entry.layout || entry.target.suits(object))) {
                Property property = entry.property;
                if (property == null) {
                    Lookup.put(object, key, boxed(kind, bits, reference), Growth.CONSTANT_KEY);
                } else if (!tryWrite(entry, property, object, kind, bits, reference)) {
                    CompilerDirectives.transferToInterpreterAndInvalidate();
                    writeAndSpecialize(object, key, boxed(kind, bits, reference));
                }
                return;
            }
        }
        Growth growth = overflow;
        if (usesDictionary(layout, key)) {
            Dictionary.of(object).put(key, boxed(kind, bits, reference));
        } else if (growth == null || learnsFrom(layout)) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            writeAndSpecialize(object, key, boxed(kind, bits, reference));
        } else {
            Lookup.put(object, key, boxed(kind, bits, reference), growth);
        }
    }

    private static boolean tryWrite(
            CacheEntry entry,
            Property property,
            ObjectStorage object,
            Kind kind,
            long bits,
            @Nullable Object reference) {
        if (kind == Kind.REFERENCE ? !property.kind.holdsValue(reference) : !property.kind.holds(kind)) {
            return false;
        }
        Layout target = entry.target;
        if (target != entry.layout) {
            if (!target.current.isValid()) {
                return false;
            }
            target.reserve(object, entry.layout);
        }
        if (kind == property.kind && kind != Kind.REFERENCE) {
            property.setBits(object, bits);
        } else {
            property.set(object, boxed(kind, bits, reference));
        }
        if (target != entry.layout) {
            // Last, so that a stack overflow above leaves no property without a value.
            object.layout = target;
        }
        return true;
    }

    @SuppressWarnings("NullAway") // A reference comes with its kind.
    private static Object boxed(Kind kind, long bits, @Nullable Object reference) {
        return kind == Kind.REFERENCE ? reference : kind.box(bits);
    }

    /** Writes the slow way, and caches what that did to the object. */
    private void writeAndSpecialize(ObjectStorage object, Object key, Object value) {
        Layout before = object.layout;
        Lookup.put(object, key, value, Growth.CONSTANT_KEY);
        Layout after = object.layout;
        if (learnWithoutEntry(before, key)) {
            return;
        }
        if (after.dictionary || !before.current.isValid()) {
            remember(new CacheEntry(before, key, null, before, null));
        } else {
            remember(new CacheEntry(before, key, after == before ? after.find(key) : after.added(), after, null));
        }
    }
}
