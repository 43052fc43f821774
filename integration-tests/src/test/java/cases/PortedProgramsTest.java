package cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The programs in this package were written for Truffle and ported by renaming. Each must print what it printed on
 * Truffle 25.0.4. They use the default engine, so each runs in a JVM of its own.
 */
class PortedProgramsTest {
    private static final String EXPECTED = ".expected";

    @TempDir
    Path scratch;

    static List<String> programs() throws Exception {
        try (Stream<Path> files = Files.list(folder())) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(EXPECTED))
                    .map(name -> name.replace(EXPECTED, ""))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void interpreted(String program) throws Exception {
        check(program, "backend=interpreter");
    }

    @ParameterizedTest
    @MethodSource("programs")
    void compiled(String program) throws Exception {
        check(program, "compile-threshold=2", "sync-compilation=true", "on-compile-failure=throw");
    }

    private void check(String program, String... options) throws IOException, InterruptedException, URISyntaxException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Stream.of(options).forEach(option -> command.add("-Dpraline." + option));
        command.addAll(List.of("-ea", "-cp", System.getProperty("java.class.path"), "cases." + program));
        Path output = scratch.resolve("output");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertTrue(process.waitFor(2, TimeUnit.MINUTES), program + " did not end");
        } finally {
            process.destroyForcibly();
        }
        assertEquals(Files.readAllLines(folder().resolve(program + EXPECTED)), Files.readAllLines(output));
        assertEquals(0, process.exitValue());
    }

    private static Path folder() throws URISyntaxException {
        return Path.of(PortedProgramsTest.class.getResource(".").toURI());
    }
}
