package dev.praline.tck.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.praline.tck.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** See {@link Expectation#STANDARD}. */
final class StandardExpectation implements Expectation {
    private static final String OUTPUT = "// expect: ";
    private static final String ERROR = "// expect error: ";

    @Override
    public void check(Path program, Outcome outcome) throws IOException {
        String error = outcome.isGuestError() ? outcome.text() : "";
        Path beside = program.resolveSibling(program.getFileName().toString().replaceFirst("\\.[^.]*$", ".output"));
        if (Files.exists(beside)) {
            String expected = Files.readString(beside).replaceFirst("^\uFEFF", "");
            assertLines(expected.lines().toList(), outcome.output() + error, "The output differs from " + beside);
            return;
        }
        List<String> output = Expectation.linesAfter(OUTPUT, program);
        List<String> errors = Expectation.linesAfter(ERROR, program);
        assertFalse(
                output.isEmpty() && errors.isEmpty(),
                "The program expects nothing. Add '" + OUTPUT + "' comments, or " + beside);
        assertLines(errors, error, "The error differs");
        assertLines(output, outcome.output(), "The output differs");
    }

    private static void assertLines(List<String> expected, String actual, String complaint) {
        List<String> lines = actual.lines().toList();
        for (int i = 0; i < Math.max(expected.size(), lines.size()); i++) {
            assertEquals(lineAt(expected, i), lineAt(lines, i), complaint + " at line " + (i + 1));
        }
    }

    private static @Nullable String lineAt(List<String> lines, int index) {
        return index < lines.size() ? lines.get(index) : null;
    }
}
