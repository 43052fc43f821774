package dev.praline.interop;

/** The default answers, for a class that exports nothing. */
final class NoExports extends InteropExports {
    /** Accepts no receiver, as {@code Void} has no instances. */
    static final NoExports INSTANCE = new NoExports(Void.class);

    NoExports(Class<?> receiverClass) {
        super(receiverClass, false);
    }

    @Override
    protected InteropExports create(Class<?> receiverClass, boolean cached) {
        return new NoExports(receiverClass);
    }
}
