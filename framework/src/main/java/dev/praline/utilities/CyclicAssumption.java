package dev.praline.utilities;

import dev.praline.Assumption;
import dev.praline.CompilerDirectives.Boundary;
import java.util.concurrent.atomic.AtomicReference;

/** A series of assumptions about something that changes now and then: invalidating one starts the next. */
public class CyclicAssumption {
    private final String name;
    private final AtomicReference<Assumption> current;

    /** Every assumption of the series has this name. */
    public CyclicAssumption(String name) {
        this.name = name;
        this.current = new AtomicReference<>(Assumption.create(name));
    }

    /** Returns the assumption of the moment. Fetch it before reading the state that it guards, and cache both. */
    @Boundary
    @SuppressWarnings("NullAway") // The reference is never empty.
    public Assumption getAssumption() {
        return current.get();
    }

    /** Call this after changing the guarded state. */
    @Boundary
    public void invalidate() {
        invalidate(name);
    }

    /** One caller at a time, so that each returns only when no code relies on the state before its change. */
    @Boundary
    public synchronized void invalidate(String reason) {
        current.getAndSet(Assumption.create(name)).invalidate(reason);
    }
}
