package dev.praline.sl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherTest {
    private static final String COUNT_DOWN = "function down(n) { if (n == 0) { return 0; } return 1 + down(n - 1); }\n";

    @TempDir
    Path folder;

    @Test
    void runsTheSamples() throws Exception {
        assertEquals(Outcome.success("Hello, world!\n"), Outcome.of(Path.of("samples/hello.sl")));
        Outcome tour = Outcome.of(Path.of("samples/tour.sl"));
        assertTrue(tour.out().endsWith("There are 168 primes below 1000\n"), tour.toString());
    }

    @Test
    void readsStandardInput() throws Exception {
        Path file = program("function main() { return readln() + \"|\" + readln() + \"|\" + readln(); }");
        assertEquals(Outcome.success("Zoë|two|\n"), Outcome.launch("Zoë\r\ntwo", file.toString()));
    }

    @Test
    void exitsWithTheProgramsStatusAfterItsHooks() throws Exception {
        Path file = program("function h() { println(1); } function main() { registerShutdownHook(h); exit(3); h(); }");
        assertEquals(new Outcome(3, "1\n", ""), Outcome.of(file));
    }

    @Test
    void reportsAHookThatFailsAfterAnExit() throws Exception {
        Path file = program("function main() { registerShutdownHook(nowhere); exit(0); }");
        assertEquals(new Outcome(1, "", "Undefined function: nowhere\n"), Outcome.of(file));
    }

    @Test
    void printsTheGuestStackTraceOnRequest() throws Exception {
        Path file = program("function f() {\n  getSize(1);\n}\nfunction main() { f(); }");
        String trace = "Element is not a valid array.\n    at f (p.sl:2:3)\n    at main (p.sl:4:19)\n";
        assertEquals(new Outcome(1, "", trace), Outcome.of(file, "--stack-trace"));
    }

    @Test
    void runsAHundredThousandNestedCalls() throws Exception {
        Path file = program(COUNT_DOWN + "function main() { return down(100000); }");
        assertEquals(Outcome.success("100000\n"), Outcome.of(file, "--backend=interpreter"));
        assertEquals(Outcome.success("100000\n"), Outcome.compiled(file));
    }

    @Test
    void endlessRecursionIsAGuestErrorWithAShortTrace() throws Exception {
        Outcome outcome = Outcome.of(program(COUNT_DOWN + "function main() { down(0 - 1); }"), "--backend=interpreter");
        List<String> lines = outcome.err().lines().toList();
        assertEquals(1, outcome.status());
        assertEquals("Stack overflow", lines.get(0));
        assertEquals("    at down (p.sl:1:57)", lines.get(2));
        assertEquals(List.of("    ... 199990 more"), lines.subList(11, lines.size()));
    }

    @Test
    void endlessRecursionIsAGuestErrorInCompiledCodeToo() throws Exception {
        Outcome outcome = Outcome.compiled(program(COUNT_DOWN + "function main() { down(0 - 1); }"));
        assertEquals(1, outcome.status());
        assertTrue(outcome.err().startsWith("Stack overflow\n    at down (p.sl:1:"), outcome.err());
    }

    @Test
    void theCallDepthCanBeSet() throws Exception {
        Path file = program(COUNT_DOWN + "function main() { return down(50); }");
        assertEquals(1, Outcome.of(file, "--max-call-depth=40").status());
        assertEquals(Outcome.success("50\n"), Outcome.of(file, "--max-call-depth", "60"));
    }

    @Test
    void namesTheCauseOfAnUnreadableFile() throws Exception {
        Path missing = folder.resolve("missing.sl");
        assertEquals(refusal(2, "cannot read " + missing + ": no such file"), Outcome.of(missing));
        assertEquals(refusal(2, "cannot read " + folder + ": it is a directory"), Outcome.of(folder));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16"})
    void refusesAFileThatIsNotUtf8(String charset) throws Exception {
        Path file = Files.write(folder.resolve("p.sl"), "function main() { return \"é\"; }".getBytes(charset));
        assertEquals(refusal(2, "cannot read " + file + ": it is not UTF-8 text. Save it as UTF-8"), Outcome.of(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF", " \r\n"})
    void saysThatAFileIsEmpty(String text) throws Exception {
        Path file = program(text);
        assertEquals(refusal(1, file + " is empty"), Outcome.of(file));
    }

    @Test
    void saysThatMainIsMissing() throws Exception {
        Path file = program("function Main() { main(); }");
        assertEquals(refusal(1, file + " has no function 'main'"), Outcome.of(file));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "--coverage samples/missing.sl; no program is left",
                "samples/hello.sl other.sl; other.sl",
                "--backnd=graal samples/hello.sl; Did you mean --backend?",
                "--backend=llvm samples/hello.sl; expected one of auto|interpreter|bytecode|graal",
                "--compile-threshold=0 samples/hello.sl; a whole number from 1",
                "--max-call-depth=deep samples/hello.sl; for option",
            })
    void explainsBadUsageInOneLine(String arguments, String explanation) throws Exception {
        Outcome outcome = Outcome.launch("", arguments.split(" "));
        assertEquals(2, outcome.status());
        assertEquals("", outcome.out());
        assertEquals(1, outcome.err().lines().count(), outcome.err());
        assertTrue(outcome.err().contains(explanation), outcome.err());
    }

    private Path program(String text) throws IOException {
        return Files.writeString(folder.resolve("p.sl"), text);
    }

    private static Outcome refusal(int status, String message) {
        return new Outcome(status, "", "sl: " + message + "\n");
    }
}
