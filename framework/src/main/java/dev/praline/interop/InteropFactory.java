package dev.praline.interop;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.library.LibraryFactory;

/** Makes interop libraries. */
final class InteropFactory extends LibraryFactory<InteropLibrary> {
    static final InteropFactory INSTANCE = new InteropFactory();
    static final InteropLibrary UNCACHED = new Dispatcher(0);

    private InteropFactory() {}

    @Override
    @Boundary
    public InteropLibrary create(Object receiver) {
        return ExportTable.find(receiver).create(receiver.getClass(), true);
    }

    @Override
    public InteropLibrary createDispatched(int limit) {
        return new Dispatcher(limit);
    }

    @Override
    public InteropLibrary getUncached() {
        return UNCACHED;
    }

    @Override
    public InteropLibrary getUncached(Object receiver) {
        return ExportTable.find(receiver);
    }
}
