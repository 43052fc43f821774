package dev.praline.graal.runtime;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/**
 * Runs Graal on a thread of its own. The caller may be a guest thread whose stack is nearly full, and an overflow in
 * one of Graal's many class initializers would break it for good.
 */
final class CompilerThread {
    private static final long STACK_SIZE = 256L << 20;

    private CompilerThread() {}

    static <T> CompletableFuture<T> start(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, work -> {
            Thread thread = new Thread(null, work, "Praline Graal", STACK_SIZE, false);
            // With the application's loader, JVMCI would find a second Graal, as a service on the class path.
            thread.setContextClassLoader(ClassLoader.getPlatformClassLoader());
            thread.setDaemon(true);
            thread.start();
        });
    }

    static <T> T call(Supplier<T> task) {
        return await(start(task));
    }

    static <T> T await(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            // Graal's errors extend Error, which no caller takes for a failed compilation, and run to many lines.
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new IllegalStateException(
                    "Graal: " + cause.toString().lines().findFirst().orElse(""), cause);
        }
    }
}
