package dev.praline.internal.storage;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.internal.runtime.StackRoom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every operation on an object, for any layout and key, with no cache. A {@code Long} key names an element. */
public final class Lookup {
    private Lookup() {}

    @Boundary
    public static @Nullable Object get(ObjectStorage object, Object key, @Nullable Object absent) {
        if (key instanceof Long index) {
            return Elements.get(object, index, absent);
        }
        Layout layout = object.layout;
        if (layout.dictionary) {
            return Dictionary.of(object).get(key, absent);
        }
        Property property = layout.find(key);
        return property == null ? absent : property.get(object);
    }

    @Boundary
    public static void put(ObjectStorage object, Object key, Object value, Growth growth) {
        if (key instanceof Long index) {
            Elements.put(object, index, value);
            return;
        }
        Layout layout = object.layout;
        if (layout.dictionary) {
            Dictionary.of(object).put(key, value);
            return;
        }
        Property property = layout.find(key);
        if (!layout.current.isValid() || (property != null && !property.kind.holdsValue(value))) {
            rebuild(object, key, value, growth);
        } else if (property != null) {
            property.set(object, value);
        } else {
            add(object, key, Kind.of(value), value, growth);
        }
    }

    @Boundary
    public static boolean remove(ObjectStorage object, Object key) {
        if (key instanceof Long index) {
            return Elements.remove(object, index);
        }
        if (get(object, key, null) == null) {
            return false;
        }
        toDictionary(object).remove(key);
        return true;
    }

    /** Returns the indices of the elements in ascending order, then the other keys in the order of their addition. */
    @Boundary
    public static Object[] keys(ObjectStorage object) {
        List<Object> keys = new ArrayList<>(Elements.indices(object));
        keys.addAll(object.layout.dictionary ? Dictionary.of(object).keys() : Arrays.asList(object.layout.keys()));
        return keys.toArray();
    }

    private static void add(ObjectStorage object, Object key, Kind kind, Object value, Growth growth) {
        Layout layout = object.layout;
        Layout next = layout.dictionary ? null : layout.with(object, key, kind, growth);
        if (next == null) {
            toDictionary(object).put(key, value);
            return;
        }
        next.reserve(object, layout);
        next.added().set(object, value);
        object.layout = next;
    }

    /** Adds all properties again from the root, which widens the one that is written and leaves obsolete layouts. */
    private static void rebuild(ObjectStorage object, Object key, Object value, Growth growth) {
        // The object has no values until this is done.
        StackRoom.requireToLock();
        Layout old = object.layout;
        Property written = old.find(key);
        Property[] properties = old.properties();
        Object[] values = takeValues(object, properties);
        object.layout = old.family.root;
        for (int i = 0; i < properties.length; i++) {
            Property property = properties[i];
            Object kept = property == written ? value : values[i];
            Kind kind = property.kind.holdsValue(kept) ? property.kind : Kind.REFERENCE;
            add(object, property.key, kind, kept, Growth.CONSTANT_KEY);
        }
        if (written == null) {
            add(object, key, Kind.of(value), value, growth);
        }
    }

    private static Dictionary toDictionary(ObjectStorage object) {
        Layout layout = object.layout;
        if (!layout.dictionary) {
            Property[] properties = layout.properties();
            Dictionary dictionary = new Dictionary(properties.length);
            for (Property property : properties) {
                dictionary.put(property.key, property.get(object));
            }
            Layout next = layout.dictionaryLayout();
            StackRoom.requireToLock();
            takeValues(object, properties);
            object.reference0 = dictionary;
            object.layout = next;
        }
        return Dictionary.of(object);
    }

    /** Reads the values and clears their places, so that the object does not keep them alive. Elements stay. */
    private static Object[] takeValues(ObjectStorage object, Property[] properties) {
        Object[] values = new Object[properties.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = properties[i].take(object);
        }
        object.moreNumbers = null;
        object.moreReferences = null;
        return values;
    }
}
