package dev.praline.interop;

/** The default answers, for a class that exports nothing. */
final class NoExports extends InteropExports {
    NoExports(Class<?> receiverClass) {
        super(receiverClass, false);
    }

    @Override
    protected InteropExports create(Class<?> receiverClass, boolean cached) {
        return new NoExports(receiverClass);
    }
}
