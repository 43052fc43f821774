package dev.praline.internal.embed;

import dev.praline.exception.CancelledException;
import dev.praline.exception.CancelledException.Reason;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.internal.runtime.Safepoints;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stops the calls that are running in a context: on demand, or when one has run too long. An entry pays nothing for
 * this, because the gate is shut whenever the next entry must be seen here. Lock order: the gate, then this.
 */
public final class Limits {
    private static final String CANCELLED = "The context was cancelled";

    private final Gate gate;
    private final Safepoints safepoints;
    private final long timeLimitMillis;

    private volatile boolean cancelled;
    private volatile boolean hasDemands;

    // Guarded by this.
    private final List<Demand> demands = new ArrayList<>();
    private @Nullable Watchdog watchdog;

    Limits(Gate gate, Safepoints safepoints, long timeLimitMillis) {
        this.gate = gate;
        this.safepoints = safepoints;
        this.timeLimitMillis = timeLimitMillis;
    }

    /** Stops the running calls, and refuses all later ones. */
    public void cancel() {
        cancelled = true;
        stopAll(Reason.CANCELLED, CANCELLED);
    }

    /** Stops the running calls. */
    public void interrupt() {
        stopAll(Reason.INTERRUPTED, "Interrupted");
    }

    /** Has each thread that is in the context run the action once, at its next safepoint, unless it leaves first. */
    public void runAtSafepoint(Runnable action) {
        for (Visit visit : gate.shutAndListVisits()) {
            submit(Demand.toRun(visit, action));
        }
    }

    boolean isCancelled() {
        return cancelled;
    }

    private void stopAll(Reason reason, String message) {
        for (Visit visit : gate.shutAndListVisits()) {
            submit(Demand.toStop(visit, reason, message));
        }
    }

    void stopOverdue(Visit visit) {
        submit(Demand.toStop(visit, Reason.TIME_LIMIT, describeTimeOut()));
    }

    public String describeTimeOut() {
        return "Time limit of " + RuntimeOptions.TIME_LIMIT.getType().format(timeLimitMillis) + " exceeded";
    }

    private synchronized void submit(Demand demand) {
        demands.add(demand);
        hasDemands = true;
        watch();
        safepoints.submit(demand);
    }

    /** Called by the gate for the first entry since it was shut. */
    void admit() {
        if (cancelled) {
            throw new CancelledException(Reason.CANCELLED, CANCELLED, null);
        }
        if (timeLimitMillis != 0) {
            watch();
        }
    }

    /** Called by a thread when it has left. */
    void left() {
        if (hasDemands) {
            withdrawFinished();
        }
    }

    private synchronized void withdrawFinished() {
        for (Demand demand : List.copyOf(demands)) {
            if (demand.tryToFinish()) {
                demands.remove(demand);
                safepoints.withdraw(demand);
            }
        }
        hasDemands = !demands.isEmpty();
    }

    private synchronized void watch() {
        if (watchdog == null) {
            watchdog = Watchdog.start(this, timeLimitMillis);
        }
    }

    /** One round of the watchdog. Returns the running calls, or null if there is no more to watch. */
    @Nullable
    List<Visit> patrol() {
        synchronized (this) {
            withdrawFinished();
            for (Demand demand : demands) {
                demand.wakeIfBlocked();
            }
        }
        // Under the gate's lock, so that no thread enters between the look and the watchdog's end.
        synchronized (gate) {
            List<Visit> running = timeLimitMillis == 0 ? List.of() : gate.shutAndListVisits();
            synchronized (this) {
                if (running.isEmpty() && demands.isEmpty()) {
                    watchdog = null;
                    return null;
                }
                return running;
            }
        }
    }
}
