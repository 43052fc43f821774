package dev.praline.it.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.it.Jvm;
import dev.praline.tck.Tier;
import dev.praline.tools.Launcher;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jacoco.agent.rt.RT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** JaCoCo changes the methods that run, so they are not the ones that the evaluator reads from class files. */
class CoverageAgentTest {
    /** The sum overflows a long, and then becomes a string, deep inside compiled code. */
    private static final String PROGRAM = """
            function add(o, x) { o.sum = o.sum + x; }
            function main() {
              o = new(); o.sum = 0; i = 0;
              while (i < 9000) {
                if (i == 3000) { add(o, 9223372036854775807); }
                if (i == 8998) { add(o, "!"); }
                add(o, i);
                i = i + 1;
              }
              return o.sum;
            }
            """;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#backends")
    void anInstrumentedLanguageGivesTheSameResult(Tier tier) throws Exception {
        assertRuns(tier, "dev.praline.sl.*", tier.backend(), tier.backend());
    }

    @Test
    void withPralineInstrumentedTooTheDefaultBackEndIsTheOneThatStillCompiles() throws Exception {
        List<Tier> available = Tier.backends();
        assertRuns(available.get(available.size() - 1), "dev.praline.*", "auto", "bytecode");
    }

    private void assertRuns(Tier jvm, String classes, String asked, String used) throws Exception {
        Path program = Files.writeString(folder.resolve("p.sl"), PROGRAM);
        Path coverage = folder.resolve("jacoco.exec");
        String agent = "-javaagent:" + Jvm.locationOf(RT.class) + "=includes=" + classes + ",destfile=" + coverage;
        List<String> lines = new Jvm(jvm, agent)
                .run(
                        Launcher.class,
                        "sl",
                        "--backend=" + asked,
                        "--sync-compilation",
                        "--trace-compilation",
                        "--on-compile-failure=throw",
                        program.toString())
                .lines()
                .toList();
        assertEquals("9223372036895253310!89988999", lines.get(lines.size() - 1), lines::toString);
        assertTrue(lines.stream().anyMatch(line -> line.contains("compiled add: " + used)), lines::toString);
        assertTrue(Files.readString(coverage, StandardCharsets.ISO_8859_1).contains("operators/AddNode"));
    }
}
