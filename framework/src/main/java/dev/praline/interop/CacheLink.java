package dev.praline.interop;

import dev.praline.CompilerDirectives;
import org.jspecify.annotations.Nullable;

/**
 * One link of an inline cache, with the exports of the first class that reached it. The link past the limit keeps
 * nothing, and looks the exports up each time.
 */
abstract class CacheLink extends InteropLibrary {
    private static final InteropLibrary NOTHING = new StatelessExports(Void.class) {
        @Override
        public boolean accepts(Object receiver) {
            return false;
        }
    };

    private final int room;

    @Child
    InteropLibrary known = NOTHING;

    @Child
    private @Nullable Dispatcher rest;

    /** @param room how many classes this link and those after it may cache */
    CacheLink(int room) {
        this.room = room;
    }

    @Override
    public final boolean accepts(Object receiver) {
        return true;
    }

    @Override
    public final boolean isAdoptable() {
        return this != InteropFactory.UNCACHED;
    }

    final boolean knows(Object receiver) {
        return known.accepts(receiver);
    }

    final InteropLibrary next(Object receiver) {
        if (room <= 0) {
            return ExportTable.find(receiver);
        }
        Dispatcher link = rest;
        if (link == null) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            return learn(receiver);
        }
        return link;
    }

    private InteropLibrary learn(Object receiver) {
        InteropLibrary exports = InteropFactory.INSTANCE.create(receiver);
        synchronized (this) {
            if (rest == null) {
                known = insert(exports);
                rest = insert(new Dispatcher(room - 1));
                return exports;
            }
        }
        return this;
    }
}
