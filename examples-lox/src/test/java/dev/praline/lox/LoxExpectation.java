package dev.praline.lox;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.praline.tck.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the comments of a Lox test say that it does. {@code status} is the exit status. */
record LoxExpectation(List<String> output, List<String> errors, int status) {
    private static final Pattern OUTPUT = Pattern.compile("// expect: ?(.*)");
    private static final Pattern RUNTIME_ERROR = Pattern.compile("// expect runtime error: (.+)");
    private static final Pattern STATIC_ERROR = Pattern.compile("// (?:\\[(?:java )?line (\\d+)] )?(Error.*)");

    static LoxExpectation of(Path program) throws IOException {
        List<String> output = new ArrayList<>();
        List<String> errors = new ArrayList<>();
        int status = 0;
        int number = 0;
        for (String line : Files.readAllLines(program)) {
            number++;
            Matcher printed = OUTPUT.matcher(line);
            Matcher failed = RUNTIME_ERROR.matcher(line);
            Matcher refused = STATIC_ERROR.matcher(line);
            if (printed.find()) {
                output.add(printed.group(1));
            } else if (failed.find()) {
                errors.addAll(List.of(failed.group(1), "[line " + number + "]"));
                status = 70;
            } else if (refused.find()) {
                errors.add("[line " + (refused.group(1) == null ? number : refused.group(1)) + "] " + refused.group(2));
                status = 65;
            }
        }
        return new LoxExpectation(output, errors, status);
    }

    /** The TCK sees an error's message without the launcher's format, so {@code LauncherTest} checks its line. */
    static void check(Path program, Outcome outcome) throws IOException {
        LoxExpectation expected = of(program);
        assertEquals(expected.output, outcome.output().lines().toList());
        if (expected.status == 70) {
            assertEquals(Outcome.Ending.GUEST_ERROR, outcome.ending(), outcome::toString);
            assertEquals(expected.errors.get(0), outcome.text().replace("Stack overflow", "Stack overflow."));
        } else {
            assertEquals(
                    expected.errors,
                    outcome.isGuestError() ? outcome.text().lines().toList() : List.of());
        }
    }
}
