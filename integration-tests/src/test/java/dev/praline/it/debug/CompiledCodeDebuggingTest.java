package dev.praline.it.debug;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.tck.Tier;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Breakpoints that are set while a compiled loop runs. */
class CompiledCodeDebuggingTest {
    private static final String PROGRAM = """
            function triple(n) {
              result = 3 * n;
              return result;
            }
            function spin(limit) {
              i = 0; sum = 0;
              while (i != limit) {
                sum = sum + triple(i) - 3 * i + 2;
                i = i + 1;
              }
              return sum;
            }
            function main() {
              rounds = 0;
              while (rounds < WARM_UP) { spin(3); rounds = rounds + 1; }
              println(spin(0 - 1));
            }
            """;

    @TempDir
    Path folder;

    static Stream<Arguments> loops() {
        return Tier.backends().stream()
                .flatMap(tier ->
                        Stream.of(Arguments.of(tier, 0, "spin \\(loop at line 7\\)"), Arguments.of(tier, 40, "spin:")));
    }

    @ParameterizedTest
    @MethodSource("loops")
    void aBreakpointInAnInlinedCalleeShowsEveryFrame(Tier tier, int warmUp, String unit) throws Exception {
        try (DebuggedRun run = new DebuggedRun(
                folder.resolve("spin.sl"),
                PROGRAM.replace("WARM_UP", String.valueOf(warmUp)),
                "--backend=" + tier.backend(),
                "--compile-threshold=100",
                "--sync-compilation",
                "--on-compile-failure=throw",
                "--trace-compilation",
                "--trace-inlining")) {
            run.connect().launch();
            run.awaitLog("compiled " + unit);
            run.awaitLog("inlines triple");

            assertTrue(run.breakAt("3 n > 1000")[0].isVerified());
            assertEquals("breakpoint triple:3 spin:8 main:16", run.stop());
            long i = Long.parseLong(run.evaluate(0, "n"));
            assertEquals("n=" + i + " result=" + 3 * i, run.locals(0));
            assertEquals("limit=-1 i=" + i + " sum=" + 2 * i, run.locals(1));
            assertEquals("rounds=" + warmUp, run.locals(2));

            run.breakAt("9");
            assertEquals("breakpoint spin:9 main:16", run.resume().stop());
            assertEquals("limit=-1 i=" + i + " sum=" + 2 * (i + 1), run.locals(0));
            assertFalse(run.log().contains("deoptimized"), run::log);

            run.breakAt();
            run.set(run.scope(0, "Locals"), "limit", "i + 1000");
            assertEquals(2 * (i + 1000) + "\n", run.resume().end(0));
        }
    }
}
