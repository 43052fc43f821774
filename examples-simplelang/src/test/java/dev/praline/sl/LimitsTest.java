package dev.praline.sl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.embed.Context;
import dev.praline.exception.GuestException;
import dev.praline.exception.SyntaxException;
import dev.praline.sl.parser.SlParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Large programs run, on a thread with the default stack, and those past a limit are refused with a position. */
class LimitsTest {
    @Test
    void tenThousandStatements() {
        assertEquals("10000", run("x = 0;" + "x = x + 1;\n".repeat(10_000) + "return x;"));
    }

    @Test
    void longChains() {
        assertEquals("50001", run("return 1" + " + 1".repeat(50_000) + ";"));
        assertEquals("false", run("return 1 == 1" + " && 1 == 1".repeat(50_000) + " && 1 == 0;"));
        assertEquals("7", run("o = new(); o.o = o; o" + ".o".repeat(50_000) + ".n = 7; return o.n;"));
    }

    @Test
    void longChainsInsideOneAnother() {
        String hundred = "(1" + " + 1".repeat(99) + ")";
        assertEquals("-10000", run("return 0" + (" - " + hundred).repeat(100) + ";"));
    }

    @Test
    void anErrorInALongChainPointsAtItsStart() {
        GuestException error = assertThrows(GuestException.class, () -> run("\n 0" + " + 1".repeat(100) + " - main;"));
        assertEquals(
                "Type error at Unnamed line 2 col 2: operation \"-\" not defined for Number 100, Function main",
                error.getMessage());
    }

    @Test
    void tenThousandProperties() {
        String writes = join(10_000, "o.p%1$d = %1$d;", "");
        assertEquals("49995000", run("o = new();" + writes + "return " + join(10_000, "o.p%d", " + ") + ";"));
    }

    @Test
    void threeHundredArguments() {
        String callee = "function f(" + join(300, "a%d", ", ") + ") { return " + join(300, "a%d", " + ") + "; }";
        assertEquals("44850", evaluate(callee + "function main() { return f(" + join(300, "%d", ", ") + "); }"));
    }

    @Test
    void deepNesting() {
        assertEquals("501", run("return " + "1 + (".repeat(500) + "1" + ")".repeat(500) + ";"));
        assertEquals("1", run("if (1 == 1) {".repeat(500) + "return 1;" + "}".repeat(500)));
    }

    @Test
    void nestingPastTheLimitIsRefused(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("p.sl"), "function main() {\n" + "(".repeat(1_000_000));
        String message = "Error(s) parsing script:\n-- line 2 col 2000: nested more than 2000 levels deep\n";
        assertEquals(new Outcome(1, "", message), Outcome.of(file));
    }

    @Test
    void aNumberPastTheLimitIsRefused() {
        assertRefused("line 2 col 1: number has more than 100000 digits", "\n" + "9".repeat(100_001) + ";");
    }

    @Test
    void aSourcePastTheLimitIsRefused() {
        assertRefused("source is longer than 10000000 characters", " ".repeat(SlParser.MAX_SOURCE_LENGTH));
    }

    private static void assertRefused(String ending, String body) {
        String message = assertThrows(SyntaxException.class, () -> run(body)).getMessage();
        assertTrue(message.endsWith(ending), message);
    }

    private static String join(int count, String format, String separator) {
        return IntStream.range(0, count).mapToObj(format::formatted).collect(Collectors.joining(separator));
    }

    private static String run(String body) {
        return evaluate("function main() {" + body + "}");
    }

    private static String evaluate(String program) {
        try (Context context = Context.create()) {
            return context.eval("sl", program).toString();
        }
    }
}
