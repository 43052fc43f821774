package dev.praline.sl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Oracle's SimpleLanguage tests, when {@code -Dpraline.shared} names the folder that has them. */
@EnabledIfSystemProperty(named = "praline.shared", matches = ".+")
class PublicSuiteTest {
    static List<Path> programs() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("praline.shared"), "conformance", "sl"))) {
            // CreateContext.sl calls Java through the host builtins.
            return files.filter(file -> file.toString().endsWith(".sl") && !file.endsWith("CreateContext.sl"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void printsItsOutput(Path program) throws Exception {
        Path expected = program.resolveSibling(program.getFileName().toString().replace(".sl", ".output"));
        Outcome outcome = Outcome.of(program, "--backend=interpreter");
        assertEquals(
                Files.readAllLines(expected),
                (outcome.out() + outcome.err()).lines().toList());
    }
}
