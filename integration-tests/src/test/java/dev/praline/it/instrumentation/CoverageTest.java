package dev.praline.it.instrumentation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.praline.tck.Tier;
import dev.praline.tools.Launcher;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CoverageTest {
    @TempDir
    Path folder;

    private String cover(String language, String text, int status, String... options) throws Exception {
        Path program = Files.writeString(folder.resolve("main." + language), text);
        Path lcov = folder.resolve("lcov.info");
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of("--coverage=" + lcov, program.toString()));
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Launcher launcher = new Launcher(language, InputStream.nullInputStream(), output, output);
        assertEquals(status, launcher.run(arguments.toArray(String[]::new)), output::toString);
        List<String> lines = Files.readAllLines(lcov);
        assertEquals(List.of("TN:", "SF:" + program), lines.subList(0, 2));
        assertEquals("end_of_record", lines.get(lines.size() - 1));
        return String.join(" ", lines.subList(2, lines.size() - 1));
    }

    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#chosen")
    void countsAreExactInEveryTier(Tier tier) throws Exception {
        List<String> options = new ArrayList<>(List.of(
                "--backend=" + tier.backend(),
                "--compile-threshold=20",
                "--sync-compilation",
                "--on-compile-failure=throw"));
        if (tier.isStressed()) {
            options.add("--stress-deopt=1");
        }
        String program = """
                function unused() {
                  println("never");
                }
                function grow(n) {
                  if (n < 0) {
                    return 0;
                  }
                  return n * 2;
                }
                function main() {
                  i = 0; n = 1;
                  while (i < 500) {
                    n = grow(n);
                    i = i + 1;
                  }
                }
                """;
        assertEquals(
                "FN:1,unused FN:4,grow FN:10,main FNDA:0,unused FNDA:500,grow FNDA:1,main FNF:3 FNH:2"
                        + " DA:2,0 DA:5,500 DA:6,0 DA:8,500 DA:11,1 DA:12,501 DA:13,500 DA:14,500 LF:8 LH:6",
                cover("sl", program, 0, options.toArray(String[]::new)));
    }

    @Test
    void loxHasNamesakesAndStatementsOfSeveralLinesAndEndsInAnError() throws Exception {
        String program = """
                class A { init() {} }
                class B { init() {
                  this.x = 1;
                } }
                for (var i = 0; i < 3; i = i + 1) {
                  B(
                  );
                }
                nil();
                print "never";
                """;
        assertEquals(
                "FN:1,script FN:1,init FN:2,init#2 FNDA:1,script FNDA:0,init FNDA:3,init#2 FNF:3 FNH:2"
                        + " DA:1,1 DA:2,1 DA:3,3 DA:5,4 DA:6,3 DA:9,1 DA:10,0 LF:7 LH:6",
                cover("lox", "\uFEFF" + program.replace("\n", "\r\n"), 70));
    }

    @Test
    void tinyNeedsNoCodeForIt() throws Exception {
        assertEquals(
                "FN:1,top level FNDA:1,top level FNF:1 FNH:1 DA:1,1 DA:2,1 DA:3,0 DA:5,1 LF:4 LH:3",
                cover("tiny", "a = 1;\nif a == 2 {\n  print a;\n}\na + 1;\n", 0));
    }
}
