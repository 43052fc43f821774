package dev.praline.internal.embed;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/**
 * Looks at one context's running calls at short intervals, for as long as there is something to watch. A call's time
 * counts from the round that first sees it, so no call reads the clock, and none is stopped early.
 */
final class Watchdog implements Runnable {
    private static final long ROUND_MILLIS = 10;

    /** One thread for all contexts, which ends after a second without work. */
    private static final ScheduledThreadPoolExecutor TIMER = newTimer();

    private final Limits limits;
    private final long timeLimitNanos;
    private List<Timed> known = List.of();

    private static final class Timed {
        final Visit visit;
        final long since = System.nanoTime();
        boolean stopped;

        Timed(Visit visit) {
            this.visit = visit;
        }
    }

    private Watchdog(Limits limits, long timeLimitMillis) {
        this.limits = limits;
        this.timeLimitNanos = TimeUnit.MILLISECONDS.toNanos(timeLimitMillis);
    }

    static Watchdog start(Limits limits, long timeLimitMillis) {
        Watchdog watchdog = new Watchdog(limits, timeLimitMillis);
        watchdog.schedule();
        return watchdog;
    }

    private static ScheduledThreadPoolExecutor newTimer() {
        ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, new ThreadFactory() {
            @Override
            public Thread newThread(Runnable work) {
                Thread thread = new Thread(null, work, "Praline watchdog", 0, false);
                thread.setDaemon(true);
                thread.setContextClassLoader(null);
                return thread;
            }
        });
        timer.setKeepAliveTime(1, TimeUnit.SECONDS);
        timer.allowCoreThreadTimeOut(true);
        return timer;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Each round schedules the next.
    private void schedule() {
        TIMER.schedule(this, ROUND_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void run() {
        boolean finished = false;
        try {
            List<Visit> running = limits.patrol();
            finished = running == null;
            if (running != null) {
                time(running);
            }
        } finally {
            // Also when a guest has filled the heap, and this round failed for it.
            if (!finished) {
                schedule();
            }
        }
    }

    private void time(List<Visit> running) {
        List<Timed> current = new ArrayList<>();
        for (Visit visit : running) {
            Timed timed = find(visit);
            if (!timed.stopped && System.nanoTime() - timed.since >= timeLimitNanos) {
                limits.stopOverdue(visit);
                timed.stopped = true;
            }
            current.add(timed);
        }
        known = current;
    }

    private Timed find(Visit visit) {
        for (Timed timed : known) {
            if (timed.visit.isSameAs(visit)) {
                return timed;
            }
        }
        return new Timed(visit);
    }
}
