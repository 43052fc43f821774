package dev.praline.benchmarks.handwritten;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Finds the Java version of a workload. */
public final class HandWritten {
    private HandWritten() {}

    /** Returns null for the held-out workloads, which have none. */
    public static @Nullable LongSupplier find(String workload) {
        return switch (workload) {
            case "bounce" -> Bounce::run;
            case "collatz" -> Collatz::run;
            case "dispatch" -> Dispatch::run;
            case "fib" -> Fib::run;
            case "higher-order" -> HigherOrder::run;
            case "mandelbrot" -> Mandelbrot::run;
            case "overflow" -> Overflow::run;
            case "sieve" -> Sieve::run;
            case "strings" -> Strings::run;
            case "trees" -> Trees::run;
            case "vectors" -> Vectors::run;
            default -> null;
        };
    }
}
