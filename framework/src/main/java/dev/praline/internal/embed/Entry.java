package dev.praline.internal.embed;

import org.jspecify.annotations.Nullable;

/** One call from the host into a context, from {@link ContextState#enter()} until it is left. */
public final class Entry {
    /** Holds the thread's innermost entry. It is an array so that an idle thread keeps no class of ours alive. */
    private static final ThreadLocal<@Nullable Object[]> INNERMOST = new ThreadLocal<>();

    final ContextState context;
    final Visitor visitor;

    @Nullable
    Entry outer;

    /** Whether frames were tracked when the call began. */
    boolean tracked;

    private final @Nullable Object[] innermost = holder();

    /** Call it on the visitor's thread. */
    Entry(ContextState context, Visitor visitor) {
        this.context = context;
        this.visitor = visitor;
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
        return (Entry) holder()[0];
    }

    void push() {
        outer = (Entry) innermost[0];
        innermost[0] = this;
    }

    void pop() {
        innermost[0] = outer;
        outer = null;
    }
}
