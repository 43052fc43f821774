package dev.praline.internal.host;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.UnknownKeyException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The messages for the entries of a Java map. */
abstract class MapExports extends ElementExports {
    private static final Object ABSENT = new Object();

    /** A guest's number has no Java class, so a key is looked for as each of these that it fits. */
    private static final List<JavaType> NUMBER_KEYS = List.of(JavaType.allOf(new Class<?>[] {
        Long.class, Integer.class, Double.class, BigInteger.class, Float.class, Short.class, Byte.class
    }));

    private static final List<JavaType> STRING_KEYS = List.of(JavaType.of(Character.class));

    MapExports(boolean cached) {
        super(cached);
    }

    @SuppressWarnings("unchecked") // A map's type arguments are not known at run time.
    private Map<@Nullable Object, @Nullable Object> mapOf(Object receiver) throws UnsupportedMessageException {
        require(hasHashEntries(receiver));
        return (Map<@Nullable Object, @Nullable Object>) objectOf(receiver);
    }

    /** The map's own key for a guest's, or {@link #ABSENT}. */
    @Boundary
    private @Nullable Object find(Object receiver, Object key) {
        try {
            Map<?, ?> map = (Map<?, ?>) objectOf(receiver);
            Host host = ((HostObject) receiver).type.host;
            Object natural = host.toJava(key);
            if (contains(map, natural)) {
                return natural;
            }
            for (JavaType type : otherTypesOf(natural)) {
                if (!type.raw.isInstance(natural) && type.conversionOf(key, getUncached()) != null) {
                    Object converted = host.toJava(key, type);
                    if (contains(map, converted)) {
                        return converted;
                    }
                }
            }
            return ABSENT;
        } catch (UnsupportedTypeException e) {
            return ABSENT;
        } catch (RuntimeException thrown) {
            throw failure(receiver, thrown);
        }
    }

    private static List<JavaType> otherTypesOf(@Nullable Object key) {
        if (key instanceof Number) {
            return NUMBER_KEYS;
        }
        return key instanceof String ? STRING_KEYS : List.of();
    }

    /** A map may throw for a key that it could never hold. */
    private static boolean contains(Map<?, ?> map, @Nullable Object key) {
        try {
            return map.containsKey(key);
        } catch (ClassCastException | NullPointerException unfit) {
            return false;
        }
    }

    private @Nullable Object existing(Object receiver, Object key) throws UnknownKeyException {
        Object found = find(receiver, key);
        if (found == ABSENT) {
            throw UnknownKeyException.create(key);
        }
        return found;
    }

    @Override
    public final boolean hasHashEntries(Object receiver) {
        return typeOf(receiver).isMap;
    }

    @Override
    public final long getHashSize(Object receiver) throws UnsupportedMessageException {
        try {
            return mapOf(receiver).size();
        } catch (RuntimeException thrown) {
            throw failure(receiver, thrown);
        }
    }

    @Override
    public final boolean isHashEntryReadable(Object receiver, Object key) {
        return hasHashEntries(receiver) && find(receiver, key) != ABSENT;
    }

    @Override
    public final Object readHashValue(Object receiver, Object key)
            throws UnsupportedMessageException, UnknownKeyException {
        Map<@Nullable Object, @Nullable Object> map = mapOf(receiver);
        Object found = existing(receiver, key);
        Object value;
        try {
            value = map.get(found);
        } catch (RuntimeException thrown) {
            throw failure(receiver, thrown);
        }
        return toGuest(receiver, value);
    }

    @Override
    public final boolean isHashEntryModifiable(Object receiver, Object key) {
        return isHashEntryReadable(receiver, key);
    }

    @Override
    public final boolean isHashEntryInsertable(Object receiver, Object key) {
        return hasHashEntries(receiver) && find(receiver, key) == ABSENT;
    }

    @Override
    public final void writeHashEntry(Object receiver, Object key, Object value) throws UnsupportedMessageException {
        Map<@Nullable Object, @Nullable Object> map = mapOf(receiver);
        Host host = typeOf(receiver).host;
        Object found = find(receiver, key);
        try {
            map.put(found == ABSENT ? host.toJava(key) : found, host.toJava(value));
        } catch (RuntimeException thrown) {
            throw failure(receiver, thrown);
        }
    }

    @Override
    public final boolean isHashEntryRemovable(Object receiver, Object key) {
        return isHashEntryReadable(receiver, key);
    }

    @Override
    public final void removeHashEntry(Object receiver, Object key)
            throws UnsupportedMessageException, UnknownKeyException {
        Map<@Nullable Object, @Nullable Object> map = mapOf(receiver);
        Object found = existing(receiver, key);
        try {
            map.remove(found);
        } catch (RuntimeException thrown) {
            throw failure(receiver, thrown);
        }
    }

    @Override
    @Boundary
    public final Object getHashEntriesIterator(Object receiver) throws UnsupportedMessageException {
        try {
            Iterator<Object[]> pairs = mapOf(receiver).entrySet().stream()
                    .map(entry -> new Object[] {entry.getKey(), entry.getValue()})
                    .iterator();
            return ((HostObject) receiver).type.host.asGuestValue(pairs);
        } catch (RuntimeException thrown) {
            throw failure(receiver, thrown);
        }
    }
}
