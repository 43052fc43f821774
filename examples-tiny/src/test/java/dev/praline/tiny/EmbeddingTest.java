package dev.praline.tiny;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.embed.Context;
import dev.praline.embed.Value;
import dev.praline.exception.GuestException;
import org.junit.jupiter.api.Test;

/** The language, called from Java. */
class EmbeddingTest {
    @Test
    void theHostCallsAGuestFunction() {
        try (Context context = Context.create()) {
            context.eval(GuestLanguage.ID, "fn twice(n) { return 2 * n; }");
            Value twice = context.lookup(GuestLanguage.ID, "twice").orElseThrow();
            assertEquals(42, twice.execute(21).asLong());
        }
    }

    @Test
    void aLaterSourceRedefinesAFunction() {
        try (Context context = Context.create()) {
            assertEquals(
                    1,
                    context.eval(GuestLanguage.ID, "fn f() { return 1; } fn g() { return f(); } g();")
                            .asLong());
            assertEquals(
                    2,
                    context.eval(GuestLanguage.ID, "fn f() { return 2; } g();").asLong());
        }
    }

    @Test
    void aWrongCallIsAGuestError() {
        assertEquals("Unnamed:1:1: There is no function f", errorOf("f();"));
        assertEquals("Unnamed:1:12: f takes 1 argument(s), but got 2", errorOf("fn f(a) {} f(1, 2);"));
    }

    private static String errorOf(String program) {
        try (Context context = Context.create()) {
            return assertThrows(GuestException.class, () -> context.eval(GuestLanguage.ID, program))
                    .getMessage();
        }
    }
}
