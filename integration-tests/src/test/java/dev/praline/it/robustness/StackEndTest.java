package dev.praline.it.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.CallTarget;
import dev.praline.embed.Context;
import dev.praline.embed.Value;
import dev.praline.exception.StackOverflowException;
import dev.praline.frame.VirtualFrame;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.it.Jvm;
import dev.praline.nodes.RootNode;
import dev.praline.tck.Tier;
import java.io.ByteArrayOutputStream;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A class whose initializer overflows the stack is lost for good, so none of the compiler's may run near its end. */
class StackEndTest {
    private static final String SOURCE = """
            function add(a, b) { return a + b; }
            function sum(n, x) { i = 0; while (i < n) { x = add(x, 1); i = i + 1; } return x; }
            function endless(n) { return endless(n + 1) + 1; }
            """;

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#backends")
    void theFirstCompilationAndDeoptimizationSurviveAFullStack(Tier tier) throws Exception {
        assertEquals("", new Jvm(tier).run(StackEndTest.class, "true"));
    }

    @Test
    void soDoesTheStartOfTheCompilerThread() throws Exception {
        assertEquals("", new Jvm(Tier.BYTECODE).run(StackEndTest.class, "false"));
    }

    public static void main(String[] arguments) throws Exception {
        FutureTask<Void> task = new FutureTask<>(() -> runOnSmallStack(Boolean.parseBoolean(arguments[0])), null);
        new Thread(null, task, "small", 256 << 10).start();
        task.get();
    }

    private static void runOnSmallStack(boolean synchronous) {
        // The interpreter's own classes are not under test.
        try (Context context =
                Context.newBuilder().option("backend", "interpreter").build()) {
            Value sum = load(context, "sum");
            sum.execute(100, 0).asLong();
            sum.execute(1, "s").asString();
            assertThrows(
                    StackOverflowException.class, () -> load(context, "endless").execute(0));
        }
        ByteArrayOutputStream trace = new ByteArrayOutputStream();
        Context.Builder builder = Context.newBuilder()
                .err(trace)
                .option(RuntimeOptions.TRACE_COMPILATION, true)
                .option(RuntimeOptions.COMPILE_THRESHOLD, 20)
                .option(RuntimeOptions.SYNC_COMPILATION, synchronous);
        if (!synchronous) {
            builder.option("backend", "auto");
        }
        try (Context context = builder.build()) {
            Value sum = load(context, "sum");
            assertEquals(3, sum.execute(3, 0).asLong());
            fromStackEnd(() -> sum.execute(3, 0).asLong() == 3 && count(trace, "compiled sum:") > 0);
            awaitVersion(1, trace, sum, 0, "3");
            fromStackEnd(() -> sum.execute(3, 0).asLong() == 3);
            fromStackEnd(() -> sum.execute(3, "s").asString().equals("s111"));
            awaitVersion(2, trace, sum, "s", "s111");

            Value endless = context.lookup("sl", "endless").orElseThrow();
            for (int round = 0; round < 3; round++) {
                assertThrows(StackOverflowException.class, () -> endless.execute(0));
            }
            assertThrows(StackOverflowException.class, () -> endless.execute("s"));
            assertEquals(1000, sum.execute(1000, 0).asLong());
            assertEquals(0, count(trace, "failed"), trace::toString);
        }
    }

    private static Value load(Context context, String function) {
        context.eval("sl", SOURCE);
        return context.lookup("sl", function).orElseThrow();
    }

    private static void awaitVersion(int version, ByteArrayOutputStream trace, Value sum, Object x, String expected) {
        long deadline = System.currentTimeMillis() + 30_000;
        while (count(trace, "compiled sum:") < version) {
            assertEquals(expected, sum.execute(3, x).toString());
            assertTrue(System.currentTimeMillis() < deadline, trace::toString);
        }
    }

    private static int count(ByteArrayOutputStream trace, String text) {
        String all = trace.toString();
        return (all.length() - all.replace(text, "").length()) / text.length();
    }

    private interface Attempt {
        boolean succeeds();
    }

    /** Tries with no stack left, and then with a frame's worth more each time, so every step meets its worst case. */
    @SuppressWarnings("InfiniteRecursion") // It ends where the stack does.
    private static boolean fromStackEnd(Attempt attempt) {
        try {
            if (fromStackEnd(attempt)) {
                return true;
            }
        } catch (StackOverflowError bottom) {
            // This frame is the first to try.
        }
        try {
            return attempt.succeeds();
        } catch (StackOverflowError | StackOverflowException noRoom) {
            return false;
        }
    }

    /** Runs a function hot while the class that the function reads is still being initialized. */
    static final class HotInitializer {
        static final CallTarget TARGET;
        static final Long VALUE;

        static {
            TARGET = new Rig(Tier.BYTECODE).target(new ReadValue());
            for (int call = 0; call < 2 * Rig.THRESHOLD; call++) {
                assertEquals("unset", TARGET.call());
            }
            VALUE = 42L;
        }
    }

    static final class ReadValue extends RootNode {
        ReadValue() {
            super(null);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return HotInitializer.VALUE == null ? "unset" : HotInitializer.VALUE;
        }
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void codeThatGetsHotInAClassInitializerDoesNotFoldItsUnsetFields() {
        assertEquals(42L, HotInitializer.TARGET.call());
    }
}
