package dev.praline.tck.internal;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Runs guest code on a thread with a deep stack, and gives up on it if it does not end, as wrong code may not. */
public final class Watchdog {
    private static final long STACK_BYTES = 1L << 30;
    private static final long SECONDS = Long.getLong("praline.tck.timeout", 120);

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(null, task, "Praline TCK", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    });

    private Watchdog() {}

    /** Gives the task's result. The subject says what was running, if it has to be given up. */
    public static <T> T run(Supplier<String> subject, Callable<T> task) {
        Future<T> future = THREADS.submit(task);
        try {
            return future.get(SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            future.cancel(true);
            throw new AssertionError("No end after " + SECONDS + " s (-Dpraline.tck.timeout): " + subject.get(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("Interrupted: " + subject.get(), e);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof AssertionError failure
                    ? failure
                    : new AssertionError(e.getCause() + ": " + subject.get(), e.getCause());
        }
    }
}
