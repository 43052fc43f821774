package dev.praline.interop;

/** Exports of a final class that cache nothing, so that all sites share one instance. */
public abstract class StatelessExports extends InteropExports {
    protected StatelessExports(Class<?> receiverClass) {
        super(receiverClass, false);
    }

    @Override
    protected final InteropExports create(Class<?> receiverClass, boolean cached) {
        return this;
    }
}
