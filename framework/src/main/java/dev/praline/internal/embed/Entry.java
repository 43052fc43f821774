package dev.praline.internal.embed;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** One call from the host into a context, from {@link ContextState#enter()} until it is left. */
public final class Entry {
    /**
     * Holds the {@link #token} of the thread's innermost entry, or of the one that it left last, so that a run of calls
     * stores nothing. It is an array so that an idle thread keeps no class of ours alive.
     */
    private static final ThreadLocal<@Nullable Object[]> INNERMOST = new ThreadLocal<>();

    /** Set by a caller that had no stack left to {@link ContextState#leave}. Storing a field takes none. */
    public volatile boolean abandoned;

    final ContextState context;
    final Visitor visitor;

    @Nullable
    Entry outer;

    /** Whether frames were tracked when the call began. */
    boolean tracked;

    private final @Nullable Object[] innermost = holder();

    /** The entry itself or, for an outermost one, which may stay in the holder, a weak reference to it. */
    private final Object token;

    /** Call it on the visitor's thread. */
    Entry(ContextState context, Visitor visitor) {
        this.context = context;
        this.visitor = visitor;
        this.token = visitor.isInside() ? this : new WeakReference<>(this);
    }

    private static @Nullable Object[] holder() {
        @Nullable Object[] holder = INNERMOST.get();
        if (holder == null) {
            holder = new Object[1];
            INNERMOST.set(holder);
        }
        return holder;
    }

    /** The call that this thread is running, in any context. */
    static @Nullable Entry innermost() {
        return running(holder()[0]);
    }

    private static @Nullable Entry running(@Nullable Object token) {
        Entry entry = (Entry) (token instanceof WeakReference<?> weak ? weak.get() : token);
        while (entry != null && (entry.abandoned || !entry.visitor.isInside())) {
            entry = entry.outer;
        }
        return entry;
    }

    /** Makes an abandoned outermost entry fit for another call. */
    void recover() {
        Entry running = running(innermost[0]);
        innermost[0] = running == null ? null : running.token;
        outer = null;
        visitor.stepOut();
        abandoned = false;
    }

    void push() {
        if (innermost[0] != token) {
            // An abandoned entry may lead back to this one's previous call.
            Entry running = running(innermost[0]);
            outer = running == this ? null : running;
            innermost[0] = token;
        }
    }

    void pop() {
        if (outer != null) {
            innermost[0] = outer.token;
            outer = null;
        }
    }
}
