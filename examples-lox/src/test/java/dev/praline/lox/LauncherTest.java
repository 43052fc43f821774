package dev.praline.lox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.praline.tools.Launcher;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** What a user of {@code bin/lox} sees: both streams and the exit status. */
class LauncherTest {
    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicNode> programs() throws IOException {
        return testsIn(TckTest.PROGRAMS);
    }

    @TestFactory
    @EnabledIfSystemProperty(named = "praline.shared", matches = ".+")
    Stream<DynamicNode> publicSuite() throws IOException {
        return testsIn(TckTest.publicFolder());
    }

    @Test
    void anEmptyFileIsAProgram() throws Exception {
        assertEquals(new LoxExpectation(List.of(), List.of(), 0), runText(""));
    }

    @Test
    void aStringOfSeveralLinesIsTheSameInAFileWithCrlf() throws Exception {
        assertEquals(List.of("true"), runText("print \"a\r\nb\" == \"a\nb\";").output());
    }

    @Test
    void theTourRuns() throws Exception {
        assertEquals(
                List.of("1343350", "a rectangle", "Rectangle instance", "610", "true"),
                run(Path.of("samples/tour.lox")).output());
    }

    @Test
    void nestingHasALimit() throws Exception {
        assertEquals(
                List.of("9001"), runText("print 1" + " + 1".repeat(9000) + ";").output());
        assertEquals(
                new LoxExpectation(
                        List.of(), List.of("[line 1] Error at '(': Can't nest more than 10000 levels deep."), 65),
                runText("print " + "(".repeat(100_000)));
    }

    @Test
    void aLongBlockRunsInOrder() throws Exception {
        String body = "a = a + 1; b = a - b;".repeat(1501);
        String program = "{ var a = 0; var b = 0; fun get() { return a + b; }" + body + "print get(); }";
        assertEquals(List.of("2252"), runText(program).output());
    }

    private LoxExpectation runText(String text) throws Exception {
        return run(Files.writeString(folder.resolve("program.lox"), text));
    }

    private static Stream<DynamicNode> testsIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".lox")).sorted().toList().stream()
                    .map(file -> dynamicTest(
                            root.relativize(file).toString(),
                            () -> assertEquals(LoxExpectation.of(file), run(file), file::toString)));
        }
    }

    private static LoxExpectation run(Path file) throws InterruptedException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Launcher("lox", InputStream.nullInputStream(), out, err)
                .run("--max-call-depth=2000", file.toString());
        return new LoxExpectation(lines(out), lines(err), status);
    }

    /** Without the calls that the launcher lists after a stack overflow. */
    private static List<String> lines(ByteArrayOutputStream stream) {
        return stream.toString(StandardCharsets.UTF_8)
                .lines()
                .filter(line -> !line.matches(" {4}(at|[.]{3}) .*"))
                .toList();
    }
}
