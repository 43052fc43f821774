package dev.praline.sl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the programs under {@code src/test/resources/programs}, whose comments say what they print. */
class ProgramsTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/programs");

    @TempDir
    Path folder;

    static List<Path> programs() throws IOException {
        try (Stream<Path> files = Files.walk(PROGRAMS)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void printsWhatItExpects(Path program) throws Exception {
        assertEquals(expectation(program), Outcome.of(program, "--backend=interpreter"));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void printsTheSameWhenSavedOnWindows(Path program) throws Exception {
        String saved = "\uFEFF" + String.join("\r\n", Files.readAllLines(program));
        Path copy = Files.writeString(folder.resolve(program.getFileName()), saved);
        assertEquals(expectation(program), Outcome.of(copy, "--backend=interpreter"));
    }

    private static Outcome expectation(Path program) throws IOException {
        String out = linesAfter("// expect: ", program);
        String err = linesAfter("// expect error: ", program);
        assertNotEquals("", out + err, "the program expects nothing");
        return new Outcome(err.isEmpty() ? 0 : 1, out, err);
    }

    private static String linesAfter(String marker, Path program) throws IOException {
        return Files.readAllLines(program).stream()
                .filter(line -> line.contains(marker))
                .map(line -> line.substring(line.indexOf(marker) + marker.length()) + "\n")
                .collect(Collectors.joining());
    }
}
