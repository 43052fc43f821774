package dev.praline.sl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.embed.Context;
import dev.praline.embed.Value;
import dev.praline.exception.ExitException;
import dev.praline.exception.GuestException;
import dev.praline.exception.StackOverflowException;
import dev.praline.exception.SyntaxException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.math.BigInteger;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class EmbeddingTest {
    private final Context context = Context.create();

    @AfterEach
    void close() {
        context.close();
    }

    @Test
    void convertsArgumentsAndResults() {
        Value add = define("add", "function add(a, b) { return a + b; }");
        assertEquals(42, add.execute(40, 2L).asLong());
        assertEquals(3, add.execute(BigInteger.ONE, (byte) 2).asLong());
        assertEquals(BigInteger.TWO.pow(63), add.execute(Long.MAX_VALUE, 1).asBigInteger());
        assertEquals("aNULL", add.execute("a", null).asString());
        assertThrows(ClassCastException.class, add.execute(Long.MAX_VALUE, 1)::asLong);
        assertThrows(GuestException.class, () -> add.execute(1.5, 1));
    }

    @Test
    void guestValuesGoBackIn() {
        Value object = define("make", "function make() { o = new(); o.n = 5; return o; }")
                .execute();
        assertEquals(
                5, define("n", "function n(o) { return o.n; }").execute(object).asLong());
        assertFalse(object.canExecute());
    }

    @Test
    void contextsShareNothing() {
        Value f = define("f", "function f() {}");
        try (Context other = Context.create()) {
            assertTrue(other.lookup("sl", "f").isEmpty());
            Value isNull = other.lookup("sl", "isNull").orElseThrow();
            assertThrows(IllegalArgumentException.class, () -> isNull.execute(f));
        }
    }

    @Test
    void aSourceWithASyntaxErrorDefinesNothing() {
        SyntaxException error = assertThrows(
                SyntaxException.class, () -> context.eval("sl", "function f() {}\nfunction g() { break; }"));
        assertEquals("Unnamed:2:16", error.getSourceLocation().toString());
        assertTrue(context.lookup("sl", "f").isEmpty());
    }

    @Test
    void anErrorHasItsPositionAndCalls() {
        Value outer = define("outer", "function inner(n) { return n * inner; }\nfunction outer() { inner(1); }");
        GuestException error = assertThrows(GuestException.class, outer::execute);
        assertEquals("n * inner", error.getSourceLocation().getCharacters());
        assertEquals(
                "[inner (Unnamed:1:28), outer (Unnamed:2:20)]",
                error.getGuestStackTrace().toString());
    }

    @Test
    void worksAfterAStackOverflow() {
        Value down = define("down", "function down(n) { if (n == 0) { return 0; } return 1 + down(n - 1); }");
        assertThrows(StackOverflowException.class, () -> down.execute(-1));
        assertEquals(100, down.execute(100).asLong());
    }

    @Test
    void exitLeavesTheHostRunning() {
        ExitException exit =
                assertThrows(ExitException.class, () -> context.eval("sl", "function main() { exit(3); }"));
        assertEquals(3, exit.getStatus());
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anotherThreadRedefinesAFunctionWhileItsCallerLoops() throws Exception {
        Value spin = define("spin", "function go() { return 1 == 1; } function spin() { while (go()) {} return 1; }");
        CompletableFuture<Value> result = CompletableFuture.supplyAsync(spin::execute);
        Thread.sleep(100);
        assertFalse(result.isDone());
        context.eval("sl", "function go() { return 1 == 0; }");
        assertEquals(1, result.get().asLong());
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aFrameOlderThanTrackingIsReportedAsUntracked() throws Exception {
        PipedInputStream started = new PipedInputStream();
        try (Context piped =
                Context.newBuilder().out(new PipedOutputStream(started)).build()) {
            piped.eval("sl", "function f() {} function spin() { println(); while (isNull(f())) {} return f(); }");
            CompletableFuture<Value> result =
                    CompletableFuture.supplyAsync(piped.lookup("sl", "spin").orElseThrow()::execute);
            started.read();
            piped.eval("sl", "function f() { return stacktrace(); }");
            assertEquals(
                    "Frame: root f\n(older frames are not tracked)",
                    result.get().asString());
        }
    }

    private Value define(String name, String code) {
        context.eval("sl", code);
        return context.lookup("sl", name).orElseThrow();
    }
}
