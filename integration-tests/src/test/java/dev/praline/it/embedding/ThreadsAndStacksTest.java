package dev.praline.it.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.embed.Context;
import dev.praline.embed.HostAccess;
import dev.praline.embed.Value;
import dev.praline.exception.CancelledException;
import dev.praline.exception.StackOverflowException;
import dev.praline.tck.Tier;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ThreadsAndStacksTest {
    private static final String DOWN =
            "function down(n, f) { if (n == 0) { f(); return 0; } return 1 + down(n - 1, f); }";

    private final CompletableFuture<Boolean> inside = new CompletableFuture<>();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();

    private final Runnable pause = () -> {
        inside.complete(true);
        released.join();
    };

    private static <T> FutureTask<T> start(long stackBytes, Callable<T> task) {
        FutureTask<T> future = new FutureTask<>(task);
        new Thread(null, future, "other", stackBytes).start();
        return future;
    }

    @Test
    void threadsTakeTurnsInASingleThreadedLanguage() throws Exception {
        try (Context context = Context.create()) {
            context.eval("lox", "fun call(f) { f(); return 1; }");
            Value call = context.lookup("lox", "call").orElseThrow();
            FutureTask<Value> other = start(0, () -> call.execute(pause));
            inside.join();
            String refusal = assertThrows(IllegalStateException.class, () -> call.execute(pause))
                    .getMessage();
            assertTrue(refusal.startsWith("Lox runs on one thread at a time, and the thread 'other'"), refusal);
            assertThrows(IllegalStateException.class, context::close);
            released.complete(true);
            assertEquals(1, other.get().asInt());
            assertEquals(1, call.execute(pause).asInt());
        }
    }

    @Test
    void twoBusyThreadsAreNeverInsideASingleThreadedLanguageAtOnce() throws Exception {
        AtomicInteger present = new AtomicInteger();
        AtomicInteger overlaps = new AtomicInteger();
        Runnable visit = () -> {
            overlaps.addAndGet(present.incrementAndGet() - 1);
            present.decrementAndGet();
        };
        for (int round = 0; round < 10; round++) {
            try (Context context = Context.create()) {
                context.eval("lox", "fun call(f) { f(); }");
                Value call = context.lookup("lox", "call").orElseThrow();
                // Enough calls in a row for the gate to spare this thread its fence.
                for (int i = 0; i < 11_000; i++) {
                    call.execute(visit);
                }
                FutureTask<Boolean> other = start(0, () -> tryToCall(call, visit));
                while (!other.isDone()) {
                    tryToCall(call, visit);
                }
                other.get();
            }
        }
        assertEquals(0, overlaps.get());
    }

    private static boolean tryToCall(Value function, Object argument) {
        try {
            return function.execute(argument) != null;
        } catch (IllegalStateException refused) {
            return false;
        }
    }

    @Test
    void aThreadThatHasCalledOftenIsStillSeenAndStopped() throws Exception {
        try (Context context = Context.create()) {
            context.eval("lox", "fun call(f, endless) { f(); while (endless) {} }");
            Value call = context.lookup("lox", "call").orElseThrow();
            Runnable arrive = () -> inside.complete(true);
            FutureTask<CancelledException> other = start(0, () -> {
                Runnable nothing = () -> {};
                for (int i = 0; i < 11_000; i++) {
                    call.execute(nothing, false);
                }
                return assertThrows(CancelledException.class, () -> call.execute(arrive, true));
            });
            inside.join();
            assertThrows(IllegalStateException.class, () -> call.execute(arrive, false));
            context.cancel();
            assertEquals(CancelledException.Reason.CANCELLED, other.get().getReason());
        }
    }

    @Test
    void eachThreadHasItsOwnDepth() throws Exception {
        try (Context context =
                Context.newBuilder().option("max-call-depth", "50").build()) {
            context.eval("sl", DOWN);
            Value down = context.lookup("sl", "down").orElseThrow();
            FutureTask<Value> other = start(0, () -> down.execute(45, pause));
            inside.join();
            Runnable nothing = () -> {};
            assertEquals(45, down.execute(45, nothing).asInt());
            assertThrows(StackOverflowException.class, () -> down.execute(55, nothing));
            assertThrows(IllegalStateException.class, () -> context.eval("lox", ""));
            released.complete(true);
            assertEquals(45, other.get().asInt());
        }
    }

    /** Calls until the context refuses, and then on, as a careless pool would. */
    private FutureTask<Boolean> keepCalling(Value function, AtomicBoolean done) throws InterruptedException {
        CountDownLatch calling = new CountDownLatch(1);
        FutureTask<Boolean> caller = start(0, () -> {
            while (!done.get()) {
                try {
                    function.execute();
                } catch (IllegalStateException | CancelledException refused) {
                    Thread.onSpinWait();
                }
                calling.countDown();
            }
            return true;
        });
        calling.await();
        return caller;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aContextClosesForGoodWhileAnotherThreadKnocks(boolean cancels) throws Exception {
        for (int round = 0; round < 100; round++) {
            Context context =
                    Context.newBuilder().option("backend", "interpreter").build();
            context.eval("sl", "function f() {}");
            Value function = context.lookup("sl", "f").orElseThrow();
            AtomicBoolean done = new AtomicBoolean();
            FutureTask<Boolean> caller = keepCalling(function, done);
            try {
                if (cancels) {
                    context.cancel();
                    context.close();
                } else {
                    closeBetweenCalls(context);
                }
            } finally {
                done.set(true);
            }
            caller.get();
            assertThrows(IllegalStateException.class, function::execute);
        }
    }

    private static void closeBetweenCalls(Context context) {
        while (true) {
            try {
                context.close();
                return;
            } catch (IllegalStateException running) {
                Thread.onSpinWait();
            }
        }
    }

    @Test
    void stoppingACallKeepsTheHostsOwnInterrupt() {
        try (Scripts scripts = new Scripts(HostAccess.EXPLICIT)) {
            Runnable stubborn = () -> {
                Thread.currentThread().interrupt();
                scripts.context.interrupt();
                long start = System.nanoTime();
                while (System.nanoTime() - start < 100_000_000) {
                    Thread.onSpinWait();
                }
            };
            Value function = scripts.function("a(); while (1 == 1) {}");
            assertThrows(CancelledException.class, () -> function.execute(stubborn));
            assertTrue(Thread.interrupted());
        }
    }

    /** The recursion goes through Java, whose {@code finally} needs some stack of its own. */
    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#chosen")
    void aRunawayRecursionEndsWithRoomForEveryHandler(Tier tier) throws Exception {
        try (Scripts scripts = new Scripts(HostAccess.EXPLICIT, tier)) {
            Value through = scripts.function("return a(b + 1);");
            AtomicInteger open = new AtomicInteger();
            LongUnaryOperator[] again = new LongUnaryOperator[1];
            again[0] = depth -> {
                open.incrementAndGet();
                try {
                    return through.execute(again[0], depth).asLong();
                } finally {
                    open.addAndGet(nest(100) - 101);
                }
            };
            for (int round = 0; round < 3; round++) {
                start(512 << 10, () -> assertThrows(StackOverflowException.class, () -> again[0].applyAsLong(0)))
                        .get();
                assertEquals(0, open.get());
            }
        }
    }

    private static int nest(int depth) {
        return depth == 0 ? 0 : 1 + nest(depth - 1);
    }
}
