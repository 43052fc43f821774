package dev.praline.internal.host;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
        return key instanceof String name ? map.getMember(name) : null;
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
        } else {
            map.putMember((String) Objects.requireNonNull(key), value);
        }
        return old;
    }

    @Override
    public @Nullable Object remove(@Nullable Object key) {
        Object old = get(key);
        if (hashed) {
            map.removeHashEntry(key);
        } else if (key instanceof String name) {
            map.removeMember(name);
        }
        return old;
    }

    /** The keys as they are now, so that entries can be removed on the way. */
    private List<@Nullable Object> keys() {
        List<@Nullable Object> keys = new ArrayList<>();
        if (hashed) {
            new Views.IteratorView(map.getHashKeysIterator(), keyType).forEachRemaining(keys::add);
        } else {
            map.getMemberKeys().forEach(name -> keys.add(map.valueOf(name).as(keyType)));
        }
        return keys;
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
        private final Iterator<@Nullable Object> keys = keys().iterator();
        private @Nullable Object last;

        @Override
        public boolean hasNext() {
            return keys.hasNext();
        }

        @Override
        public Map.Entry<@Nullable Object, @Nullable Object> next() {
            last = keys.next();
            return new SimpleEntry<@Nullable Object, @Nullable Object>(last, get(last)) {
                private static final long serialVersionUID = 1;

                @Override
                public @Nullable Object setValue(@Nullable Object value) {
                    put(getKey(), value);
                    return super.setValue(value);
                }
            };
        }

        @Override
        public void remove() {
            MapView.this.remove(last);
        }
    }
}
