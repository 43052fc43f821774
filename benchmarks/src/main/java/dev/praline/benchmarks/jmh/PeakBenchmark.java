package dev.praline.benchmarks.jmh;

import dev.praline.benchmarks.Engine;
import dev.praline.benchmarks.Guest;
import dev.praline.benchmarks.Workload;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One run of a workload. The harness measures every iteration from the first, and so gets the warm-up curve too. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets parameters and calls the set-up.
public class PeakBenchmark {
    @Param("BYTECODE_17")
    public Engine engine;

    @Param("fib")
    public String name;

    private Workload workload;
    private Guest guest;

    @Setup
    public void load() {
        workload = Workload.named(name);
        guest = engine.load(workload);
    }

    @Benchmark
    public void run() {
        workload.check(guest.run());
    }

    @TearDown
    public void close() {
        guest.close();
    }
}
