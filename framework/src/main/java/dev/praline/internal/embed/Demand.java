package dev.praline.internal.embed;

import dev.praline.exception.CancelledException;
import dev.praline.exception.CancelledException.Reason;
import dev.praline.internal.runtime.SafepointRequest;
import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** What the host wants of one running call. It never touches a later call of the same thread. */
abstract class Demand implements SafepointRequest {
    final Visit visit;

    private Demand(Visit visit) {
        this.visit = visit;
    }

    static Demand toStop(Visit visit, Reason reason, String message) {
        return new Stop(visit, reason, message);
    }

    static Demand toRun(Visit visit, Runnable action) {
        return new Run(visit, action);
    }

    @Override
    public final Thread thread() {
        return visit.visitor().thread;
    }

    /** Returns whether the demand can be withdrawn. Called under the lock of {@link Limits}, as is the next method. */
    abstract boolean tryToFinish();

    /** Called by the watchdog in each round. */
    void wakeIfBlocked() {}

    /** Throws at every safepoint until the call has ended, so catching it does not help. */
    private static final class Stop extends Demand {
        /** A thread that is computing has stopped by then, and is spared an interrupt, which closes channels. */
        private static final int ROUNDS_BEFORE_INTERRUPT = 2;

        private final Reason reason;
        private final String message;
        private int rounds;
        private boolean interrupted;

        Stop(Visit visit, Reason reason, String message) {
            super(visit);
            this.reason = reason;
            this.message = message;
        }

        @Override
        public void serve(@Nullable Node location) {
            if (visit.isRunning()) {
                throw new CancelledException(reason, message, location);
            }
        }

        @Override
        void wakeIfBlocked() {
            // An interrupt that is already pending may be the host's own, which is not ours to clear.
            if (++rounds >= ROUNDS_BEFORE_INTERRUPT && visit.isRunning() && !thread().isInterrupted()) {
                interrupted = true;
                thread().interrupt();
            }
        }

        /** The host must not get its thread back with our interrupt, which only the thread itself can clear. */
        @Override
        boolean tryToFinish() {
            if (visit.isRunning() || (interrupted && thread() != Thread.currentThread() && thread().isAlive())) {
                return false;
            }
            if (interrupted && thread() == Thread.currentThread()) {
                Thread.interrupted();
            }
            return true;
        }
    }

    private static final class Run extends Demand {
        private final Runnable action;
        private volatile boolean taken;

        Run(Visit visit, Runnable action) {
            super(visit);
            this.action = action;
        }

        @Override
        public void serve(@Nullable Node location) {
            if (!taken && visit.isRunning()) {
                taken = true;
                action.run();
            }
        }

        @Override
        boolean tryToFinish() {
            return taken || !visit.isRunning();
        }
    }
}
