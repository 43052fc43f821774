package dev.praline.object;

import dev.praline.dsl.DslSupport;
import dev.praline.library.Library;
import dev.praline.library.LibraryFactory;
import dev.praline.nodes.UnexpectedResultException;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of {@link DynamicObject} as one library, for {@code @CachedLibrary}. Those nodes cache shapes and keys
 * themselves, so every instance accepts every object, and a limit has no effect.
 */
public final class DynamicObjectLibrary extends Library {
    private static final DynamicObjectLibrary UNCACHED =
            new DynamicObjectLibrary(DynamicObject.GetNode.getUncached(), DynamicObject.PutNode.getUncached());

    private static final LibraryFactory<DynamicObjectLibrary> FACTORY = new LibraryFactory<>() {
        @Override
        public DynamicObjectLibrary create(Object receiver) {
            return createDispatched(1);
        }

        @Override
        public DynamicObjectLibrary createDispatched(int limit) {
            return new DynamicObjectLibrary(DynamicObject.GetNode.create(), DynamicObject.PutNode.create());
        }

        @Override
        public DynamicObjectLibrary getUncached() {
            return UNCACHED;
        }

        @Override
        public DynamicObjectLibrary getUncached(Object receiver) {
            return UNCACHED;
        }
    };

    @Child
    private DynamicObject.GetNode get;

    @Child
    private DynamicObject.PutNode put;

    private DynamicObjectLibrary(DynamicObject.GetNode get, DynamicObject.PutNode put) {
        this.get = get;
        this.put = put;
    }

    public static LibraryFactory<DynamicObjectLibrary> getFactory() {
        return FACTORY;
    }

    public static DynamicObjectLibrary getUncached() {
        return UNCACHED;
    }

    @Override
    public boolean accepts(Object receiver) {
        return receiver instanceof DynamicObject;
    }

    @Override
    public boolean isAdoptable() {
        return this != UNCACHED;
    }

    public Shape getShape(DynamicObject object) {
        return object.getShape();
    }

    public @Nullable Object getDynamicType(DynamicObject object) {
        return object.getShape().getDynamicType();
    }

    public boolean containsKey(DynamicObject object, Object key) {
        return get.executeOrNull(object, key) != null;
    }

    public @Nullable Object getOrDefault(DynamicObject object, Object key, @Nullable Object defaultValue) {
        Object value = get.executeOrNull(object, key);
        return value == null ? defaultValue : value;
    }

    /** Any value that is no int, be it the default, comes back in the exception. */
    public int getIntOrDefault(DynamicObject object, Object key, Object defaultValue) throws UnexpectedResultException {
        return DslSupport.expectInteger(get.execute(object, key, defaultValue));
    }

    /** Like {@link #getIntOrDefault}, for a long, which is not boxed. */
    public long getLongOrDefault(DynamicObject object, Object key, Object defaultValue)
            throws UnexpectedResultException {
        return get.executeLong(object, key, defaultValue);
    }

    /** Like {@link #getIntOrDefault}, for a double, which is not boxed. */
    public double getDoubleOrDefault(DynamicObject object, Object key, Object defaultValue)
            throws UnexpectedResultException {
        return get.executeDouble(object, key, defaultValue);
    }

    public void put(DynamicObject object, Object key, Object value) {
        put.execute(object, key, value);
    }

    public void putInt(DynamicObject object, Object key, int value) {
        put.execute(object, key, value);
    }

    public void putLong(DynamicObject object, Object key, long value) {
        put.executeLong(object, key, value);
    }

    public void putDouble(DynamicObject object, Object key, double value) {
        put.executeDouble(object, key, value);
    }

    /** Sets a property only if it exists, and returns whether it did. */
    public boolean putIfPresent(DynamicObject object, Object key, Object value) {
        boolean present = containsKey(object, key);
        if (present) {
            put(object, key, value);
        }
        return present;
    }

    /** See {@link DynamicObject.RemoveKeyNode}. */
    public boolean removeKey(DynamicObject object, Object key) {
        return DynamicObject.RemoveKeyNode.getUncached().execute(object, key);
    }

    /** See {@link DynamicObject.GetKeyArrayNode}. */
    public Object[] getKeyArray(DynamicObject object) {
        return DynamicObject.GetKeyArrayNode.getUncached().execute(object);
    }
}
