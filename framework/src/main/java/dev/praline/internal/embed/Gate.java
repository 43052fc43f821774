package dev.praline.internal.embed;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Decides which threads may be inside a context. The thread that was admitted last passes without a lock: it marks
 * itself as inside and then reads {@link #admitted}, while any other party clears that field and then reads the marks.
 * So at least one of the two sees the other.
 *
 * <p>That takes a memory fence, which is almost half of a short call. A thread that has passed many times in a row is
 * {@link #favoured} and leaves it out. The other party then makes up for it, by having the JVM stop that thread once.
 */
final class Gate {
    private static final int MIN_VISITORS_TO_PRUNE = 16;

    private final ContextState context;
    private final Map<Thread, Visitor> visitors = new ConcurrentHashMap<>(2);

    private volatile @Nullable Visitor admitted;

    private volatile @Nullable Visitor favoured;

    /** It doubles with each stop, so that those cost little in all. */
    private volatile long passesToFavour = 10_000;

    /** Whether all threads are admitted, because two have been inside at once. */
    private volatile boolean open;

    // Guarded by this.
    private int visitorsToPrune = MIN_VISITORS_TO_PRUNE;
    private @Nullable String singleThreadedLanguage;
    private @Nullable Thread closer;
    private boolean closed;

    Gate(ContextState context) {
        this.context = context;
    }

    /** The record of the calling thread. */
    Visitor visitor() {
        Visitor last = admitted;
        return last != null && last.thread == Thread.currentThread() ? last : findVisitor();
    }

    private Visitor findVisitor() {
        Visitor known = visitors.get(Thread.currentThread());
        return known != null ? known : addVisitor();
    }

    private synchronized Visitor addVisitor() {
        if (visitors.size() >= visitorsToPrune) {
            visitors.keySet().removeIf(thread -> !thread.isAlive());
            visitorsToPrune = Math.max(2 * visitors.size(), MIN_VISITORS_TO_PRUNE);
        }
        Visitor added = new Visitor(context);
        visitors.put(added.thread, added);
        return added;
    }

    /** Lets in a thread that is outside, or throws {@link IllegalStateException}. */
    void pass(Visitor visitor) {
        if (favoured == visitor) {
            visitor.stepInWithoutFence();
            if (favoured == visitor) {
                return;
            }
        }
        visitor.stepIn();
        if (admitted == visitor) {
            if (++visitor.passes >= passesToFavour) {
                favour(visitor);
            }
        } else if (!open) {
            // While it waits for the lock, nobody is to take it for a running call.
            visitor.stepOut();
            admit(visitor);
        }
    }

    private synchronized void favour(Visitor visitor) {
        if (admitted == visitor && closer == null) {
            favoured = visitor;
        }
    }

    @SuppressWarnings({"NonAtomicVolatileUpdate", "ReturnValueIgnored"}) // Under the lock, and only the stop counts.
    private void endFavour() {
        Visitor former = favoured;
        favoured = null;
        if (former != null && former.thread != Thread.currentThread()) {
            // Where it stops, it has either marked itself for all to see, or has yet to look at the favour again.
            former.thread.getStackTrace();
            passesToFavour *= 2;
        }
    }

    private synchronized void admit(Visitor visitor) {
        if (closed || (closer != null && closer != visitor.thread)) {
            throw new IllegalStateException("The context is closed");
        }
        context.limits().admit();
        Thread other = shutAndFindOther();
        if (other == null) {
            context.engine().callStack().handOver();
            visitor.passes = 0;
            admitted = visitor;
        } else if (singleThreadedLanguage == null) {
            context.engine().callStack().countByThread();
            open = true;
        } else {
            throw twoThreads(singleThreadedLanguage, other);
        }
        visitor.stepIn();
    }

    /** From now on, admits one thread at a time. */
    synchronized void restrictToOneThread(String language) {
        Thread other = shutAndFindOther();
        if (other != null) {
            throw twoThreads(language, other);
        }
        singleThreadedLanguage = language;
    }

    /** Admits only the calling thread from now on. Returns false if the context is closed or being closed. */
    synchronized boolean beginClosing() {
        if (closer != null) {
            return false;
        }
        Thread running = visitor().isInside() ? Thread.currentThread() : awaitOthersIfCancelled();
        if (closer != null) {
            // Another thread took over during the wait.
            return false;
        }
        if (running != null) {
            throw new IllegalStateException("The context cannot close while the thread '" + running.getName()
                    + "' is running in it. Wait for that call, or cancel the context first.");
        }
        closer = Thread.currentThread();
        return true;
    }

    /** Returns another thread that is still inside, if any. */
    private synchronized @Nullable Thread awaitOthersIfCancelled() {
        Thread other = shutAndFindOther();
        try {
            // Leaving takes no lock, and so notifies nobody.
            while (other != null && context.limits().isCancelled()) {
                wait(1);
                other = shutAndFindOther();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return other;
    }

    /** Sends each thread's next entry through {@link #admit}, and returns the calls that are running. */
    synchronized List<Visit> shutAndListVisits() {
        shutAndFindOther();
        List<Visit> running = new ArrayList<>();
        for (Visitor visitor : visitors.values()) {
            int number = visitor.currentVisit();
            if (number != 0) {
                running.add(new Visit(visitor, number));
            }
        }
        return running;
    }

    synchronized boolean isClosed() {
        return closed;
    }

    synchronized void finishClosing() {
        closed = true;
        admitted = null;
    }

    /** Sends each thread's next entry through {@link #admit}, and returns another thread that is inside, if any. */
    private @Nullable Thread shutAndFindOther() {
        admitted = null;
        open = false;
        endFavour();
        if (closer != null) {
            // Any other thread that is marked is about to be refused.
            return null;
        }
        for (Visitor visitor : visitors.values()) {
            if (visitor.thread != Thread.currentThread() && visitor.isInside()) {
                return visitor.thread;
            }
        }
        return null;
    }

    private static IllegalStateException twoThreads(String language, Thread other) {
        return new IllegalStateException(language + " runs on one thread at a time, and the thread '" + other.getName()
                + "' is in this context. Take turns, or give each thread a context of its own.");
    }
}
