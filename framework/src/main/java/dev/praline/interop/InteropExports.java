package dev.praline.interop;

/**
 * The answers of one class of receivers. The processor writes a subclass for each class with {@code @ExportLibrary}.
 * One written by hand overrides the messages, and is registered by its receiver's static initializer.
 */
public abstract class InteropExports extends InteropLibrary {
    private final Class<?> receiverClass;
    private final boolean cached;

    /** @param cached whether it is for one site in a tree, and so may have children and other state */
    protected InteropExports(Class<?> receiverClass, boolean cached) {
        this.receiverClass = receiverClass;
        this.cached = cached;
    }

    /** Makes uncached exports those of their receiver class, and of its subclasses that have none. */
    public static void register(InteropExports uncached) {
        ExportTable.register(uncached);
    }

    /** The same exports for the given class or site. Exports that need neither may return themselves. */
    protected abstract InteropExports create(Class<?> receiverClass, boolean cached);

    /** The exact class of the receivers. A constant in compiled code. */
    protected final Class<?> receiverClass() {
        return receiverClass;
    }

    @Override
    public boolean accepts(Object receiver) {
        return receiver.getClass() == receiverClass;
    }

    /** Whether these exports are cached ones. */
    @Override
    public final boolean isAdoptable() {
        return cached;
    }
}
