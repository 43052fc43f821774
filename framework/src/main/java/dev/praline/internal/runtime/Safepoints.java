package dev.praline.internal.runtime;

import dev.praline.Assumption;
import dev.praline.nodes.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gets the attention of a thread that runs guest code. The interpreter polls at each call and loop iteration. Compiled
 * code never polls: it relies on an assumption that ends with the first request, and so returns to the interpreter.
 */
public final class Safepoints {
    /** Those of the roots that have no language, which any context may be running. */
    static final Safepoints SHARED = new Safepoints();

    /** The requests of all engines, or null if there are none, so that a poll is one load. Never changed in place. */
    private static volatile @Nullable List<SafepointRequest> waiting;

    private volatile int holds;
    private @Nullable Assumption undisturbed;

    Safepoints() {}

    /** For the interpreter only. */
    public static void poll(@Nullable Node location) {
        if (waiting != null) {
            serve(location);
        }
    }

    private static void serve(@Nullable Node location) {
        List<SafepointRequest> requests = waiting;
        if (requests != null) {
            for (SafepointRequest request : requests) {
                if (request.thread() == Thread.currentThread()) {
                    request.serve(location);
                }
            }
        }
    }

    /** Discards this engine's compiled code, and lets it have none until the request is withdrawn. */
    public void submit(SafepointRequest request) {
        setWaiting(request, true);
        hold();
        SHARED.hold();
    }

    /** Follows each {@link #submit} once. */
    public void withdraw(SafepointRequest request) {
        setWaiting(request, false);
        release();
        SHARED.release();
    }

    /** Starts or ends a request that only the interpreter serves. */
    static synchronized void setWaiting(SafepointRequest request, boolean waits) {
        List<SafepointRequest> before = waiting;
        List<SafepointRequest> after = before == null ? new ArrayList<>() : new ArrayList<>(before);
        if (waits) {
            after.add(request);
        } else {
            after.remove(request);
        }
        waiting = after.isEmpty() ? null : after;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Written under the lock.
    private synchronized void hold() {
        holds++;
        if (undisturbed != null) {
            undisturbed.invalidate();
            undisturbed = null;
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Written under the lock.
    private synchronized void release() {
        holds--;
    }

    /** Whether code is being discarded for a request, and so through no fault of its own. */
    boolean isHeld() {
        return holds != 0;
    }

    /** What every unit relies on. */
    synchronized Assumption undisturbed() {
        if (isHeld()) {
            return Assumption.NEVER_VALID;
        }
        if (undisturbed == null) {
            undisturbed = Assumption.create("the host lets the code run");
        }
        return undisturbed;
    }
}
