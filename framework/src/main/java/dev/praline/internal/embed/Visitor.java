package dev.praline.internal.embed;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A thread that has used a context. */
final class Visitor {
    final Thread thread = Thread.currentThread();

    /** The outermost entry is the same object each time, so that a call allocates nothing. */
    final Entry outermost;

    /** The guest error that last left a nested entry, by which it is known if Java code throws it back. */
    @Nullable
    Throwable escaped;

    /** How often it has entered since the gate last admitted it. */
    long passes;

    // Not an AtomicBoolean, whose VarHandle takes milliseconds to link.
    private final AtomicInteger inside = new AtomicInteger();

    /** Odd, and so never 0. */
    private int visits = 1;

    Visitor(ContextState context) {
        this.outermost = new Entry(context, this);
    }

    boolean isInside() {
        return currentVisit() != 0;
    }

    /** A number that tells the running outermost call from those before and after it, or 0 if there is none. */
    int currentVisit() {
        int visit = inside.get();
        return visit == 0 || outermost.abandoned ? 0 : visit;
    }

    void stepIn() {
        visits += 2;
        inside.set(visits);
    }

    void stepInWithoutFence() {
        visits += 2;
        inside.lazySet(visits);
    }

    void stepOut() {
        inside.lazySet(0);
    }
}
