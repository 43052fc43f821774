package dev.praline.tools.profiler;

import dev.praline.internal.runtime.PositionStack;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/** Takes snapshots of the guest's positions on a thread of its own. */
final class Sampler implements Runnable {
    /** The pauses vary around this, so that no cycle of the program can keep step with them. */
    private static final long MEAN_PAUSE_NANOS = 1_000_000;

    private final PositionStack stack;
    private final Profile profile = new Profile();
    private final long started = System.nanoTime();
    private boolean stopped;

    private Sampler(PositionStack stack) {
        this.stack = stack;
    }

    static Sampler start(PositionStack stack) {
        Sampler sampler = new Sampler(stack);
        Thread thread = new Thread(sampler, "Praline profiler");
        thread.setDaemon(true);
        thread.start();
        return sampler;
    }

    @Override
    public void run() {
        do {
            LockSupport.parkNanos(
                    MEAN_PAUSE_NANOS / 2 + ThreadLocalRandom.current().nextLong(MEAN_PAUSE_NANOS));
        } while (sample());
    }

    private synchronized boolean sample() {
        if (!stopped) {
            profile.add(stack.snapshot());
        }
        return !stopped;
    }

    synchronized Profile stop() {
        stopped = true;
        profile.end(System.nanoTime() - started);
        return profile;
    }
}
