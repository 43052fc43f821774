package dev.praline.benchmarks.jmh;

import dev.praline.benchmarks.PralineGuest;
import dev.praline.embed.Value;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The small costs: a call, a deoptimization, an invalidation and a compilation. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets parameters and calls the set-ups.
public class RuntimeBenchmarks {
    private static final int DEPTH = 100;
    private static final int THRESHOLD = 10;

    /** A program in a context of its own. */
    @State(Scope.Thread)
    public abstract static class Loaded {
        @Param("bytecode")
        public String backend;

        PralineGuest guest;

        /** Loads a program whose functions compile synchronously, after few calls. */
        final void loadEager(String program) {
            guest = new PralineGuest(
                    program,
                    Map.of("backend", backend, "sync-compilation", "true", "compile-threshold", "" + THRESHOLD));
        }

        final long heat() {
            long sum = 0;
            for (int i = 0; i < 3 * THRESHOLD; i++) {
                sum += guest.run();
            }
            return sum;
        }

        @TearDown(Level.Iteration)
        public void close() {
            guest.close();
        }
    }

    /** A recursion that is too deep to inline away. */
    @State(Scope.Thread)
    public static class Recursion {
        @Param("bytecode")
        public String backend;

        PralineGuest guest;

        @Setup
        public void load() {
            guest = new PralineGuest(
                    "function down(n) { if (n == 1) { return 1; } return down(n - 1) + 1; }"
                            + "function run() { return down(" + DEPTH + "); }",
                    Map.of("backend", backend));
        }

        @TearDown
        public void close() {
            guest.close();
        }
    }

    /** Freshly compiled code that has only seen numbers, with a callee inlined. */
    public static class Compiled extends Loaded {
        Value twice;
        Value define;

        @Setup(Level.Iteration)
        public void compile() {
            loadEager("""
                    function add(a, b) { return a + b; }
                    function twice(a) { return add(a, a); }
                    function define(code) { defineFunction(code); }
                    function run() { return twice(21); }
                    """);
            heat();
            twice = guest.function("twice");
            define = guest.function("define");
        }
    }

    /** A function that has not run yet. */
    public static class Uncompiled extends Loaded {
        @Param({"10", "100", "1000"})
        public int statements;

        @Setup(Level.Iteration)
        public void parse() {
            loadEager("function seed() { return nanoTime() / 1000000; } function run() { x = seed(); "
                    + "x = x / 2 + 7;".repeat(statements) + " return x; }");
        }
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.NANOSECONDS)
    @OperationsPerInvocation(DEPTH)
    @Warmup(iterations = 4, time = 1)
    @Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
    public long call(Recursion state) {
        return state.guest.run();
    }

    /** Passes a string: the code is left, two frames are resumed, and the node rewrites itself. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 50)
    @Measurement(iterations = 50)
    public Value deoptimization(Compiled state) {
        return state.twice.execute("a");
    }

    /** Redefines the inlined callee, which includes parsing its one line. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 50)
    @Measurement(iterations = 50)
    public Value invalidation(Compiled state) {
        return state.define.execute("function add(a, b) { return b; }");
    }

    /** Partial evaluation and the back end, with the few interpreted calls that lead to them. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 10)
    @Measurement(iterations = 10)
    public long compilation(Uncompiled state) {
        return state.heat();
    }
}
