package dev.praline.tutorial;

import dev.praline.embed.Context;
import dev.praline.embed.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Prints the nanoseconds for each iteration in a program's fastest call: {@code Stopwatch BACKEND FILE}. */
final class Stopwatch {
    private static final long PATIENCE_NANOS = 700_000_000;

    private Stopwatch() {}

    public static void main(String[] arguments) throws IOException {
        String program = Files.readString(Path.of(arguments[1]));
        Workload workload = Workload.of(program);
        try (Context context = Context.newBuilder()
                .out(OutputStream.nullOutputStream())
                .option("backend", arguments[0])
                .option("sync-compilation", "true")
                .build()) {
            context.eval("tiny", program);
            Value function = context.lookup("tiny", workload.function()).orElseThrow();
            long fastest = Long.MAX_VALUE;
            for (long spent = 0; spent < PATIENCE_NANOS; ) {
                long nanos = time(function, workload);
                fastest = Math.min(fastest, nanos);
                spent += nanos;
            }
            System.out.printf(Locale.ROOT, "%.1f", (double) fastest / workload.iterations());
        }
    }

    private static long time(Value function, Workload workload) {
        long start = System.nanoTime();
        Value result = function.execute(workload.arguments().toArray());
        long nanos = System.nanoTime() - start;
        if (!result.toString().equals(workload.result())) {
            throw new IllegalStateException(workload + " gave " + result);
        }
        return nanos;
    }
}
