package dev.praline.polyglot;

import static dev.praline.polyglot.Contexts.eager;
import static dev.praline.polyglot.Contexts.failure;
import static dev.praline.polyglot.Contexts.function;
import static dev.praline.polyglot.Contexts.guestTrace;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What a {@link PolyglotException} says of a guest's failure. */
class ErrorsTest {
    @AutoClose
    private final Context context = eager().build();

    @Test
    void anErrorHasItsLocationAndGuestTraceInEveryTier() {
        Value outer = function(context, """
                function inner(x) {
                  return x * 2;
                }
                function f(x) {
                  return inner(x);
                }""");
        for (int i = 0; i < 4; i++) {
            outer.execute(i);
            PolyglotException error = failure(() -> outer.execute("a"));
            assertTrue(error.getMessage().startsWith("Type error at test.sl line 2"), error::getMessage);
            assertTrue(error.isGuestException());
            assertFalse(error.isInternalError() || error.isSyntaxError() || error.isExit());
            assertEquals("x * 2", error.getSourceLocation().getCharacters().toString());
            assertEquals(List.of("sl inner 2", "sl f 5"), guestTrace(error));
        }
    }

    @Test
    void aSyntaxErrorSaysWhetherMoreTextCouldMendIt() {
        PolyglotException wrong = failure(() -> context.eval("lox", "\nprint );"));
        assertTrue(wrong.isSyntaxError());
        assertFalse(wrong.isIncompleteSource());
        assertEquals(2, wrong.getSourceLocation().getStartLine());
        assertTrue(failure(() -> context.eval("lox", "fun f() {")).isIncompleteSource());
        assertTrue(failure(() -> context.eval("sl", "function f() {")).isIncompleteSource());
    }

    @Test
    void aJavaExceptionPassesThroughTheGuest() {
        IllegalStateException thrown = new IllegalStateException("from Java");
        ProxyExecutable failing = values -> {
            throw thrown;
        };
        PolyglotException error =
                failure(() -> function(context, "function f(g) {\n g(); }").execute(failing));
        assertSame(thrown, error.asHostException());
        assertEquals(List.of("sl f 2"), guestTrace(error));
    }

    @Test
    void endlessRecursionExhaustsAResourceAndTheContextLivesOn() {
        assertTrue(failure(function(context, "function f() { f(); }")::execute).isResourceExhausted());
        assertEquals(1, context.eval("sl", "function main() { return 1; }").asInt());
    }
}
