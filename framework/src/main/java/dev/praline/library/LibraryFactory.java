package dev.praline.library;

/** Makes the libraries of one kind. Nodes that use {@link CachedLibrary} need not call it. */
public abstract class LibraryFactory<T extends Library> {
    protected LibraryFactory() {}

    /** What the library's own {@code getFactory()} returns. */
    @SuppressWarnings("unchecked") // Each library's method returns the factory of its own class.
    public static <T extends Library> LibraryFactory<T> resolve(Class<T> library) {
        try {
            return (LibraryFactory<T>) library.getMethod("getFactory").invoke(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(library.getName() + " has no public static getFactory()", e);
        }
    }

    /** A library for receivers like this one, for a child field. Ask {@link Library#accepts} before each use. */
    public abstract T create(Object receiver);

    /** A library for all receivers, for a child field. It caches {@code limit} classes, and looks up any others. */
    public abstract T createDispatched(int limit);

    /** A shared library for all receivers. */
    public abstract T getUncached();

    /** A shared library for receivers like this one. */
    public abstract T getUncached(Object receiver);
}
