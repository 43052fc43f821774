package dev.praline.internal.host;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The hash entries of a guest value or, if it has none, its members, as a map. */
final class MapView extends AbstractMap<@Nullable Object, @Nullable Object> implements Views.View {
    private final GuestValue map;
    private final JavaType keyType;
    private final JavaType valueType;
    private final boolean hashed;

    MapView(GuestValue map, JavaType keyType, JavaType valueType) {
        this.map = map;
        this.keyType = keyType;
        this.valueType = valueType;
        this.hashed = map.hasHashEntries();
    }

    @Override
    public GuestValue value() {
        return map;
    }

    private @Nullable GuestValue find(@Nullable Object key) {
        if (hashed) {
            return map.getHashValue(key);
        }
        String name = nameOf(key);
        return name == null ? null : map.getMember(name);
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return find(key) != null;
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        GuestValue found = find(key);
        return found == null ? null : found.as(valueType);
    }

    @Override
    public @Nullable Object put(@Nullable Object key, @Nullable Object value) {
        Object old = get(key);
        if (hashed) {
            map.putHashEntry(key, value);
            return old;
        }
        String name = nameOf(key);
        if (name == null) {
            throw new ClassCastException(key + " cannot name a member");
        }
        map.putMember(name, value);
        return old;
    }

    @Override
    public @Nullable Object remove(@Nullable Object key) {
        Object old = get(key);
        String name = nameOf(key);
        if (hashed) {
            map.removeHashEntry(key);
        } else if (name != null) {
            map.removeMember(name);
        }
        return old;
    }

    /** The keys as they are now, so that entries can be removed on the way. */
    private List<GuestValue> keys() {
        List<GuestValue> keys = new ArrayList<>();
        if (hashed) {
            GuestValue iterator = map.getHashKeysIterator();
            while (iterator.hasIteratorNextElement()) {
                keys.add(iterator.getIteratorNextElement());
            }
        } else {
            map.getMemberKeys().forEach(name -> keys.add(map.valueOf(name)));
        }
        return keys;
    }

    /** The member that a key of any type stands for, or null if it is no text. */
    private static @Nullable String nameOf(@Nullable Object key) {
        if (key instanceof GuestValue value) {
            return value.isString() ? value.asString() : null;
        }
        return key instanceof String || key instanceof Character ? key.toString() : null;
    }

    @Override
    public int size() {
        return hashed
                ? (int) Math.min(map.getHashSize(), Integer.MAX_VALUE)
                : map.getMemberKeys().size();
    }

    @Override
    public Set<Map.Entry<@Nullable Object, @Nullable Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return MapView.this.size();
            }

            @Override
            public Iterator<Map.Entry<@Nullable Object, @Nullable Object>> iterator() {
                return new Entries();
            }
        };
    }

    private final class Entries implements Iterator<Map.Entry<@Nullable Object, @Nullable Object>> {
        private final Iterator<GuestValue> keys = keys().iterator();
        private @Nullable GuestValue last;

        @Override
        public boolean hasNext() {
            return keys.hasNext();
        }

        @Override
        public Map.Entry<@Nullable Object, @Nullable Object> next() {
            GuestValue key = keys.next();
            last = key;
            return new SimpleEntry<@Nullable Object, @Nullable Object>(key.as(keyType), get(key)) {
                private static final long serialVersionUID = 1;

                @Override
                public @Nullable Object setValue(@Nullable Object value) {
                    put(key, value);
                    return super.setValue(value);
                }
            };
        }

        @Override
        public void remove() {
            if (last == null) {
                throw new IllegalStateException("There is no entry to remove");
            }
            MapView.this.remove(last);
            last = null;
        }
    }
}
