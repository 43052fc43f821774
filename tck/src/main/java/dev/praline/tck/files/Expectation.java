package dev.praline.tck.files;

import dev.praline.tck.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Says whether a program did what it should. Write one for a suite with conventions of its own. */
@FunctionalInterface
public interface Expectation {
    /**
     * The file beside the program, with {@code .output} for its extension, holds the output and then any error's
     * message. Without such a file, each {@code // expect: } comment gives a line of output, and each
     * {@code // expect error: } comment a line of the error's message.
     */
    Expectation STANDARD = new StandardExpectation();

    /** Throws an {@link AssertionError} if the outcome is wrong. The outcome is never an internal error. */
    void check(Path program, Outcome outcome) throws IOException;

    /** What follows the marker, for each line of the program that has it. */
    static List<String> linesAfter(String marker, Path program) throws IOException {
        return Files.readAllLines(program).stream()
                .filter(line -> line.contains(marker))
                .map(line -> line.substring(line.indexOf(marker) + marker.length()))
                .toList();
    }
}
