package dev.praline.sl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.sl.generator.SlGenerator;
import dev.praline.tck.generated.GeneratedTests;
import dev.praline.tck.generated.ProgramGenerator;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compares generated programs with Oracle's implementation, when {@code -Dpraline.peer} names the folder of its jars.
 * It runs in a process of its own, so that the build never sees it.
 */
@EnabledIfSystemProperty(named = "praline.peer", matches = ".+")
class PeerTest {
    private static final Path DRIVER = Path.of("src/test/resources/peer/Peer.java");

    /** Where Oracle's implementation leaks a Java exception, ours may raise one of these. */
    private static final String OUR_OWN_ERRORS =
            "(Division by zero|Unassigned variable|Undefined property|Type error.*operation \"\\.\").*";

    /** How its {@code stacktrace()} shows an object. */
    private static final String JAVA_OBJECT = "[a-z.]+SLObject@[0-9a-f]+";

    private static final String LEAK = "leaked a Java exception";

    @TempDir
    Path folder;

    @Test
    void generatedProgramsDoTheSame() throws Exception {
        GeneratedTests generated = GeneratedTests.of(SimpleLanguage::new, SlGenerator::program);
        long first = Long.getLong("praline.tck.seed", 1);
        long cases = Long.getLong("praline.tck.cases", 1000);
        for (long seed = first; seed < first + cases; seed++) {
            Files.writeString(folder.resolve(seed + ".sl"), generated.program(seed));
        }
        runPeer();
        List<String> differences = new ArrayList<>();
        for (long seed = first; seed < first + cases; seed++) {
            String program = generated.program(seed);
            List<String> theirs = List.of(Files.readString(folder.resolve(seed + ".sl.txt"))
                    .replaceAll(JAVA_OBJECT, "Object")
                    .split("\0"));
            String difference = firstDifference(generated.interpret(program), theirs);
            if (difference != null) {
                differences.add("Seed " + seed + ", " + difference + "\n" + program);
            }
        }
        assertTrue(
                differences.isEmpty(),
                () -> differences.size() + " programs differ:\n" + String.join("\n", differences));
    }

    private void runPeer() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jars = Path.of(System.getProperty("praline.peer")).toAbsolutePath() + File.separator + "*";
        Path log = folder.resolve("log");
        String steps = String.valueOf(ProgramGenerator.STEPS);
        Process peer = new ProcessBuilder(java, "-cp", jars, DRIVER.toString(), folder.toString(), steps)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        int status = peer.waitFor();
        assertEquals(0, status, Files.readString(log));
    }

    private static String firstDifference(List<dev.praline.tck.Outcome> ours, List<String> theirs) {
        for (int i = 0; i < ours.size(); i++) {
            dev.praline.tck.Outcome outcome = ours.get(i);
            String same = outcome.output() + (outcome.isGuestError() ? "error: " : "") + outcome.text();
            boolean better = outcome.isGuestError()
                    && outcome.text().matches(OUR_OWN_ERRORS)
                    && theirs.get(i).equals(outcome.output() + LEAK);
            if (!better && !same.equals(theirs.get(i))) {
                return "step " + (i - 1) + ":\nours:   " + same + "\ntheirs: " + theirs.get(i);
            }
        }
        return null;
    }
}
