package dev.praline.polyglot;

import static dev.praline.polyglot.Contexts.eager;
import static dev.praline.polyglot.Contexts.failure;
import static dev.praline.polyglot.Contexts.function;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Another thread stops a guest that would run for ever. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StoppingTest {
    private static final String ENDLESS =
            "function f(started) { i = 0; while (0 < 1) { i = i + 1; if (i == 100) { started(); } } }";
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final CountDownLatch started = new CountDownLatch(1);

    @ParameterizedTest
    @ValueSource(strings = {"interpreter", "bytecode"})
    void anInterruptLeavesTheContextUsable(String backend) throws Exception {
        try (Context context = eager("sl").option("sl.backend", backend).build()) {
            Future<PolyglotException> outcome = start(function(context, ENDLESS));
            context.interrupt(PATIENCE);
            assertTrue(outcome.get().isInterrupted());
            assertEquals(
                    2, function(context, "function f() { return 2; }").execute().asInt());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"interpreter", "bytecode"})
    void aCancellingCloseStopsOnlyItsOwnContext(String backend) throws Exception {
        try (Context other = Context.create("sl")) {
            Context context = eager("sl").option("sl.backend", backend).build();
            Future<PolyglotException> outcome = start(function(context, ENDLESS));
            context.close(true);
            assertTrue(outcome.get().isCancelled());
            assertEquals(
                    2, function(other, "function f() { return 2; }").execute().asInt());
        }
    }

    @Test
    void aCancellingCloseRunsNoShutdownHook() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Context context = Context.newBuilder("sl").out(out).build();
        context.eval("sl", "function hook() { println(1); } function main() { registerShutdownHook(hook); }");
        context.close(true);
        assertEquals("", out.toString());
    }

    @Test
    void aPlainCloseRunsTheShutdownHooks() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Context context = Context.newBuilder("sl").out(out).build()) {
            context.eval("sl", "function hook() { println(1); } function main() { registerShutdownHook(hook); }");
        }
        assertEquals("1", out.toString().strip());
    }

    @Test
    void anExitRunsTheHooksAndEndsTheContextPastAnyHandler() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Context context = Context.newBuilder()
                .allowPolyglotAccess(PolyglotAccess.ALL)
                .out(out)
                .build();
        PolyglotException exit = failure(() -> context.eval("sl", """
                function hook() { println(1); }
                function quit() { exit(3); }
                function main() {
                  registerShutdownHook(hook);
                  eval("js", "f => { try { f(); } catch (e) {} }")(quit);
                }"""));
        assertTrue(exit.isExit());
        assertEquals(3, exit.getExitStatus());
        assertEquals("1", out.toString().strip());
        assertTrue(failure(() -> context.eval("sl", "function main() {}")).isExit());
    }

    @Test
    void javaCodeCancelsTheContextThatCalledIt() {
        Context context = Context.create("sl");
        ProxyExecutable cancel = values -> {
            context.close(true);
            return true;
        };
        PolyglotException error = failure(() -> function(context, ENDLESS).execute(cancel));
        assertTrue(error.isCancelled() && !error.isInternalError(), error::toString);
    }

    @Test
    void anInterruptEndsAWaitForInput() throws Exception {
        InputStream silent = new PipedInputStream(new PipedOutputStream()) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                started.countDown();
                return super.read(bytes, offset, length);
            }
        };
        try (Context context = Context.newBuilder("sl").in(silent).build()) {
            Future<PolyglotException> outcome = start(function(context, "function f() { readln(); }"));
            context.interrupt(PATIENCE);
            assertTrue(outcome.get().isInterrupted());
        }
    }

    @Test
    void anInterruptPassesThroughBothLanguages() throws Exception {
        try (Context context = eager().allowPolyglotAccess(PolyglotAccess.ALL).build()) {
            Value stubborn = context.eval("js", "f => started => { for (;;) try { f(started); } catch (e) {} }");
            Future<PolyglotException> outcome = start(stubborn.execute(function(context, ENDLESS)));
            context.interrupt(PATIENCE);
            assertTrue(outcome.get().isInterrupted());
        }
    }

    @Test
    void aSecondThreadIsRefusedAndTheFirstCarriesOn() throws Exception {
        try (Context context = eager("lox").build()) {
            context.eval("lox", "fun f(started) { started(); while (true) {} }");
            Future<PolyglotException> outcome = start(context.getBindings("lox").getMember("f"));
            assertThrows(IllegalStateException.class, () -> context.eval("lox", "1;"));
            context.interrupt(PATIENCE);
            assertTrue(outcome.get().isInterrupted());
        }
    }

    @Test
    void theTimeLimitInterruptsACall() {
        try (Context context =
                Context.newBuilder("sl").option("sl.time-limit", "50ms").build()) {
            PolyglotException error = failure(function(context, "function f() { while (0 < 1) {} }")::execute);
            assertTrue(error.isInterrupted() && !error.isInternalError(), error::toString);
        }
    }

    @Test
    void theTimeLimitInterruptsAWaitForInput() throws Exception {
        InputStream silent = new PipedInputStream(new PipedOutputStream());
        try (Context context = Context.newBuilder("sl")
                .in(silent)
                .option("sl.time-limit", "500ms")
                .build()) {
            PolyglotException error = failure(function(context, "function f() { readln(); }")::execute);
            assertTrue(error.isInterrupted() && !error.isInternalError(), error::toString);
        }
    }

    private Future<PolyglotException> start(Value endless) throws InterruptedException {
        ProxyExecutable signal = values -> {
            started.countDown();
            return true;
        };
        FutureTask<PolyglotException> outcome = new FutureTask<>(() -> failure(() -> endless.execute(signal)));
        Thread thread = new Thread(outcome);
        thread.setDaemon(true);
        thread.start();
        started.await();
        return outcome;
    }
}
