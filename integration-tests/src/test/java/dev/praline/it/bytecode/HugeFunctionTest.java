package dev.praline.it.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.tools.Launcher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** HotSpot never compiles a method over 8,000 bytes, so this asks a child JVM what it did compile. */
class HugeFunctionTest {
    private static final int STATEMENTS = 3_000;
    private static final int VARIABLES = 8;
    private static final int CALLS = 3_000;
    private static final String PIECES = "*Guest$huge_*::run";

    @TempDir
    Path folder;

    @Test
    void hotSpotOptimizesEveryPiece() throws Exception {
        Files.writeString(folder.resolve("huge.sl"), program());
        String output = run(
                "-XX:CompileCommand=quiet",
                "-XX:CompileCommand=BackgroundCompilation," + PIECES + ",false",
                "-XX:CompileCommand=CompileThresholdScaling," + PIECES + ",0.02",
                "-Xlog:nmethod+install=info:file=installed.log:none",
                "-cp",
                System.getProperty("java.class.path"),
                Launcher.class.getName(),
                "sl",
                "--backend=bytecode",
                "--compile-threshold=10",
                "--sync-compilation",
                "--trace-compilation",
                "huge.sl");
        assertTrue(output.lines().anyMatch(Long.toString(expected())::equals), output);

        Matcher size = Pattern.compile("compiled huge: .* in (\\d+) methods").matcher(output);
        assertTrue(size.find(), output);
        int pieces = Integer.parseInt(size.group(1)) - 1;
        assertTrue(pieces > 10, output);
        String installed = Files.readString(folder.resolve("installed.log"));
        List<Integer> optimized = Pattern.compile("Installing method \\(4\\) \\S*Guest\\$huge_(\\d+)\\S*run\\(")
                .matcher(installed)
                .results()
                .map(match -> Integer.valueOf(match.group(1)))
                .distinct()
                .sorted()
                .toList();
        assertEquals(IntStream.range(0, pieces).boxed().toList(), optimized, output);
    }

    private static String program() {
        StringBuilder text = new StringBuilder("function huge(a) {\n");
        for (int i = 0; i < VARIABLES; i++) {
            text.append("v%d = a;\n".formatted(i));
        }
        for (int i = 0; i < STATEMENTS; i++) {
            text.append("v%d = (v%d + %d) / 2 + a;\n".formatted(i % VARIABLES, (i + VARIABLES - 1) % VARIABLES, i));
        }
        return text + """
                return v7;
                }
                function main() {
                  sum = 0;
                  i = 0;
                  while (i < %d) { sum = sum + huge(i); i = i + 1; }
                  println(sum);
                }
                """.formatted(CALLS);
    }

    private static long expected() {
        long sum = 0;
        for (long a = 0; a < CALLS; a++) {
            long last = a;
            for (int i = 0; i < STATEMENTS; i++) {
                last = (last + i) / 2 + a;
            }
            sum += last;
        }
        return sum;
    }

    private String run(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Path output = folder.resolve("output.txt");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertTrue(process.waitFor(3, TimeUnit.MINUTES), "the child JVM did not finish");
        } finally {
            process.destroyForcibly();
        }
        assertEquals(0, process.exitValue(), Files.readString(output));
        return Files.readString(output);
    }
}
