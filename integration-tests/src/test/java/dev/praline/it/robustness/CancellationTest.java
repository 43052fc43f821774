package dev.praline.it.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.Safepoint;
import dev.praline.embed.Context;
import dev.praline.embed.Value;
import dev.praline.exception.CancelledException;
import dev.praline.exception.CancelledException.Reason;
import dev.praline.frame.VirtualFrame;
import dev.praline.internal.embed.ContextHandle;
import dev.praline.internal.embed.ContextState;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.EngineListener;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.internal.runtime.Target;
import dev.praline.nodes.LoopNode;
import dev.praline.nodes.RootNode;
import dev.praline.tck.Tier;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The host can stop guest code in every tier. Each program here would otherwise run for ever. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CancellationTest {
    private static final String TIERS = "dev.praline.tck.Tier#chosen";
    private static final String PROGRAM = """
            function loop(n) { i = 0; while (i != n) { i = i + 1; } return i; }
            function tree(n) { if (n < 1) { return 1; } return tree(n - 1) + tree(n - 1); }
            function announce(f, n) { f(8); println("running"); return f(n); }
            function read() { println("running"); return readln(); }
            function farewell() { println("farewell"); }
            """;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream trace = new ByteArrayOutputStream();

    @ParameterizedTest
    @MethodSource(TIERS)
    void anInterruptStopsLoopsAndCallTreesAndLeavesTheContextUsable(Tier tier) throws Exception {
        try (Context context = load(builder(tier))) {
            assertInterrupts(context, tier, "loop", -1, "compiled loop (loop");
            assertInterrupts(context, tier, "tree", 100, "compiled tree");
            assertEquals(256, function(context, "tree").execute(8).asLong());
        }
    }

    private void assertInterrupts(Context context, Tier tier, String name, long argument, String compiled)
            throws Exception {
        out.reset();
        Value endless = function(context, name);
        FutureTask<Value> call = start(() -> function(context, "announce").execute(endless, argument));
        await(() -> out.size() > 0 && (!tier.compiles() || trace.toString().contains(compiled)));
        context.interrupt();
        CancelledException stop = stopOf(call);
        assertEquals(Reason.INTERRUPTED, stop.getReason());
        assertEquals("Unnamed", stop.getSourceLocation().getSource().getName());
    }

    @Test
    void codeIsCompiledAgainHoweverOftenItIsInterrupted() {
        try (Context context = load(builder(Tier.BYTECODE))) {
            ContextState state = ContextHandle.stateOf(context);
            for (int round = 0; round < 20; round++) {
                trace.reset();
                function(context, "tree").execute(7);
                assertTrue(trace.toString().contains("compiled tree"), "round " + round);
                state.enter(() -> {
                    context.interrupt();
                    return true;
                });
            }
        }
    }

    @Test
    void aCancelledContextRunsNothingMoreAndOthersCarryOn() throws Exception {
        try (Context other = load(builder(Tier.BYTECODE))) {
            FutureTask<Value> bystander = start(() -> function(other, "loop").execute(-1));
            await(() -> trace.toString().contains("compiled loop"));
            Context context = load(builder(Tier.INTERPRETER));
            context.eval("sl", "function main() { registerShutdownHook(farewell); }");
            Value loop = function(context, "loop");
            FutureTask<Value> call = start(() -> function(context, "announce").execute(loop, -1));
            await(() -> out.size() > 0);

            context.cancel();
            assertThrows(CancelledException.class, () -> loop.execute(1));
            context.close();
            assertEquals(Reason.CANCELLED, stopOf(call).getReason());
            assertEquals("running\n", out.toString());
            assertFalse(bystander.isDone());
            assertFalse(trace.toString().contains("deoptimized"), trace.toString());
            other.cancel();
        }
    }

    @Test
    void anInterruptDuringParsingStopsTheProgram() {
        try (Context context = builder(Tier.INTERPRETER).build()) {
            // The parser makes each function's target.
            ContextHandle.stateOf(context).engine().addListener(new EngineListener() {
                @Override
                public void onEvent(CompilationEvent event) {}

                @Override
                public void onTarget(Target target) {
                    context.interrupt();
                }
            });
            assertThrows(CancelledException.class, () -> context.eval("sl", "function main() {}"));
        }
    }

    @Test
    void anInterruptOfAnIdleContextIsForgotten() {
        try (Context context = load(builder(Tier.INTERPRETER))) {
            context.interrupt();
            assertEquals(5, function(context, "loop").execute(5).asLong());
        }
    }

    @Test
    void theTimeLimitHoldsForEachCall() throws Exception {
        try (Context context =
                builder(Tier.INTERPRETER).timeLimit(Duration.ofMillis(100)).build()) {
            ContextState state = ContextHandle.stateOf(context);
            for (int round = 0; round < 2; round++) {
                long start = System.nanoTime();
                CancelledException stop = assertThrows(CancelledException.class, () -> state.enter(() -> spin(-1)));
                assertEquals("Time limit of 100ms exceeded", stop.getMessage());
                assertEquals(Reason.TIME_LIMIT, stop.getReason());
                assertTrue(System.nanoTime() - start >= 100_000_000, "stopped early");
                // Long enough for the watchdog to retire.
                Thread.sleep(50);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "s", "0s", "-1s", "1.2.3s", "2 s", "1e3ms", ""})
    void aTimeLimitNeedsANumberAndAUnit(String text) {
        Context.Builder builder = Context.newBuilder().option("time-limit", text);
        assertTrue(assertThrows(IllegalArgumentException.class, builder::build)
                .getMessage()
                .contains("ms, s, m or h"));
    }

    /** Its root has no language. After a deoptimization, it goes on in the resumer and then in a continuation. */
    private static final class JavaLoop extends RootNode {
        final boolean polls;
        boolean running;

        JavaLoop(boolean polls) {
            super(null);
            this.polls = polls;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            long end = (Long) frame.getArguments()[0];
            if (end < 0 && CompilerDirectives.inCompiledCode()) {
                announce();
            }
            for (long i = 0; i != end; i++) {
                if (polls) {
                    Safepoint.poll(this);
                } else {
                    LoopNode.reportLoopCount(this, 1);
                }
            }
            return end;
        }

        @Boundary
        synchronized void announce() {
            running = true;
        }

        synchronized boolean isRunning() {
            return running;
        }
    }

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#backends")
    void aCompiledJavaLoopThatPollsIsStopped(Tier tier) throws Exception {
        for (boolean polls : new boolean[] {true, false}) {
            try (Context context = builder(tier).build()) {
                ContextState state = ContextHandle.stateOf(context);
                JavaLoop root = new JavaLoop(polls);
                Target target = new Target(root, state.engine());
                target.call(3L);
                target.compile();
                FutureTask<Object> call = start(() -> state.enter(() -> target.call(-1L)));
                await(root::isRunning);
                context.cancel();
                stopOf(call);
            }
        }
    }

    @Test
    void catchingTheExceptionDoesNotHelp() {
        try (Context context = load(builder(Tier.INTERPRETER))) {
            Value loop = function(context, "loop");
            ContextHandle.stateOf(context).enter(() -> {
                context.interrupt();
                assertThrows(CancelledException.class, () -> loop.execute(-1));
                return assertThrows(CancelledException.class, () -> loop.execute(-1));
            });
            assertEquals(3, loop.execute(3).asLong());
        }
    }

    @Test
    void anActionRunsOnceOnTheGuestThreadWhichThenCarriesOn() throws Exception {
        try (Context context = load(builder(Tier.BYTECODE))) {
            FutureTask<Value> call = start(() -> function(context, "loop").execute(-1));
            await(() -> trace.toString().contains("compiled loop"));
            trace.reset();
            LinkedBlockingQueue<String> threads = new LinkedBlockingQueue<>();
            ContextHandle.stateOf(context)
                    .limits()
                    .runAtSafepoint(() -> threads.add(Thread.currentThread().getName()));
            assertEquals("guest", threads.take());
            await(() -> trace.toString().contains("compiled loop"));
            assertTrue(threads.isEmpty());
            context.cancel();
            stopOf(call);
        }
    }

    @Test
    void aBlockedThreadIsWokenAndKeepsNoInterrupt() throws Exception {
        try (PipedOutputStream silent = new PipedOutputStream();
                Context context = load(builder(Tier.INTERPRETER).in(new PipedInputStream(silent)))) {
            FutureTask<Boolean> call = start(() -> {
                assertThrows(CancelledException.class, function(context, "read")::execute);
                return Thread.interrupted();
            });
            await(() -> out.size() > 0);
            context.interrupt();
            assertFalse(call.get());
        }
    }

    @Test
    void aReadOfStandardInputIsStoppedAndLosesNothing() throws Exception {
        CompletableFuture<Void> typed = new CompletableFuture<>();
        InputStream original = System.in;
        System.setIn(new BufferedInputStream(new InputStream() {
            private int next;

            /** Ignores interrupts, as a terminal does. */
            @Override
            public int read() throws IOException {
                typed.join();
                return next < 3 ? "hi\n".charAt(next++) : -1;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return super.read(bytes, offset, 1);
            }
        }));
        try (Context context = load(builder(Tier.INTERPRETER))) {
            FutureTask<Value> call = start(() -> function(context, "read").execute());
            await(() -> out.size() > 0);
            context.interrupt();
            stopOf(call);
            typed.complete(null);
            assertEquals("hi", function(context, "read").execute().asString());
        } finally {
            System.setIn(original);
        }
    }

    private static boolean spin(long end) {
        for (long i = 0; i != end; i++) {
            Safepoint.poll(null);
        }
        return true;
    }

    private Context.Builder builder(Tier tier) {
        return Context.newBuilder()
                .out(out)
                .err(trace)
                .option("backend", tier.backend())
                .option(RuntimeOptions.STRESS_DEOPT, tier.isStressed() ? OptionalLong.of(1) : OptionalLong.empty())
                .option(RuntimeOptions.COMPILE_THRESHOLD, 50)
                .option(RuntimeOptions.SYNC_COMPILATION, true)
                .option(RuntimeOptions.TRACE_COMPILATION, true);
    }

    private static Context load(Context.Builder builder) {
        Context context = builder.build();
        context.eval("sl", PROGRAM);
        return context;
    }

    private static Value function(Context context, String name) {
        return context.lookup("sl", name).orElseThrow();
    }

    private static <T> FutureTask<T> start(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "guest");
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    private static CancelledException stopOf(FutureTask<?> call) {
        return assertInstanceOf(
                CancelledException.class,
                assertThrows(ExecutionException.class, call::get).getCause());
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(1);
        }
    }
}
