package dev.praline.it.tools;

import static dev.praline.it.tools.Hot.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.praline.embed.Context;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainTest {
    @TempDir
    Path folder;

    @Test
    void printsTheLastVersionOfEachCompiledFunctionOnce() throws Exception {
        String text = Hot.run(folder, "add.sl", Hot.ADD, "--explain").err();

        assertEquals(
                List.of("== add, add.sl:1, version 2 ==", "== twice, add.sl:2, version 2 =="),
                text.lines().filter(line -> line.startsWith("==")).sorted().toList());
        assertHas(text, "add.sl:1: call: Numbers.add\n    at AddNode.addOverflowing(AddNode.java:", "why: ", "fix: ");
        assertHas(text, "Its last version was discarded (", "function add is not redefined");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--explain=cold | --compile-threshold=5 | came to 1, and --compile-threshold is 5",
                "--explain=unused | --compile-threshold=5 | It was never called.",
                "--explain=ad | --compile-threshold=5 | no function named 'ad' was loaded. The hottest are ",
                "--explain | --compile-threshold=99 | no function was compiled. Let the program run longer",
                "--explain | --method-filter=cold | no function that was compiled passes --method-filter",
                "--explain=add | --backend=interpreter | as the back end is the interpreter"
            })
    void saysWhyThereIsNoCode(String option, String other, String expected) throws Exception {
        Launch launch = Hot.run(folder, "add.sl", Hot.ADD, option, other);

        assertEquals(0, launch.status());
        assertHas(launch.err(), expected);
        assertFalse(launch.err().contains("== twice"), launch.err());
    }

    @Test
    void theReadmeShowsWhatItsCommandPrints() throws Exception {
        String prompt = "    $ bin/sl ";
        List<String> example = Files.readAllLines(Path.of("../README.md")).stream()
                .dropWhile(line -> !(line.startsWith(prompt) && line.contains("--explain")))
                .takeWhile(line -> line.isEmpty() || line.startsWith("    "))
                .toList();
        String command = example.get(0).substring(prompt.length()).replace(" >/dev/null", "");
        String shown = String.join("\n", example.subList(1, example.size()));

        Launch launch = Launch.of(("--backend=bytecode " + command.replace("examples-", "../examples-")).split(" "));

        assertEquals(shown.strip().replace("\n    ", "\n"), launch.err().strip());
    }

    @Test
    void anOriginalSpeaksForTheCopiesThatWereOnlyInlined() throws Exception {
        String text = Hot.run(folder, "split.sl", Hot.SPLIT, "--explain=new").err();

        assertHas(text, "== new ==\nIts call sites run ", " copies of it.\n", "where it was inlined: in ");
        assertEquals(1, text.lines().filter("== new =="::equals).count(), text);
    }

    @Test
    void saysThatNoCopyGotHot() throws Exception {
        Launch launch = Hot.run(folder, "split.sl", Hot.SPLIT, "--explain=apply", "--compile-threshold=999");

        assertHas(launch.err(), "2 copies of it.\nNo copy was compiled. Let the program run longer");
    }

    @Test
    void aCompiledCopyHasANumberAndNamesItsCall() throws Exception {
        String text = Hot.run(folder, "split.sl", Hot.SPLIT, "--explain=apply").err();

        assertHas(text, "== apply, split.sl:1", "Its call sites run 2 copies of it.");
        assertHas(text, "== apply (copy 2), split.sl:1 ==\nThis copy was made for the call at split.sl:5:");
        assertFalse(text.contains("== apply (copy 1)"), text);
    }

    @Test
    void comparesDoublesAsJavaWouldAndHidesWhatOnlyDeoptimizationNeeds() throws Exception {
        String program = """
                fun f(a, b) {
                  if (a < b) return 0;
                  if (a > 1) return 1;
                }
                for (var i = 0; i < 9; i = i + 1) f(3, 2);
                """;
        String text = Hot.run(folder, "a.lox", program, "--explain=f").err();

        assertHas(text, "// a.lox:2\n    guard !(v2 < v3)", "// a.lox:3\n    guard v2 > 1.0");
        assertFalse(text.contains("dcmp") || text.contains("double_to_bits"), text);
    }

    @Test
    void doesNotAskForASpecializationOfPralinesOwnMethods() throws Exception {
        String program = """
                function put(o, i) { o["k" + i] = i; }
                function main() { o = new(); i = 0; while (i < 300) { put(o, i); i = i + 1; } }
                """;
        String text = Hot.run(folder, "map.sl", program, "--explain").err();

        assertHas(text, "call: Dictionary.putLong", "why: the object is a dictionary");
        assertHas(text, "call: Lookup.put", "why: the site has met more shapes or keys than it can cache");
        assertFalse(text.contains("specialization"), text);
    }

    @Test
    void aProgramThatDoesNotParseIsNotToldToRunLonger() throws Exception {
        assertHas(Hot.run(folder, "bad.sl", "function (", "--explain").err(), "no function was loaded.");
    }

    @Test
    void aFunctionAfterASpaceIsTakenForAProgram() throws Exception {
        Launch launch = Launch.of("--explain", "add", "add.sl");

        assertEquals(2, launch.status());
        assertHas(launch.err(), "'add.sl' would be a second program", "'='");
    }

    @Test
    void pointsToWhereAFunctionWasInlined() throws Exception {
        String program = """
                function rare() { return 1; }
                function often(n) { if (n == 0) { return rare(); } return n; }
                function main() { often(0); often(1); often(2); often(3); often(4); }
                """;

        assertHas(Hot.run(folder, "rare.sl", program, "--explain=rare").err(), "where it was inlined: in often.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.lox | fun f(n) { return n * n; } for (var i = 0; i < 9; i = i + 1) f(i); f(nil); | 70",
                "a.tiny | fn f(n) { return n * n; } i = 0; while i < 9 { f(i); i = i + 1; } f(1, 2); | 1"
            })
    void explainsOtherLanguagesAndProgramsThatFail(String file, String program, int status) throws Exception {
        Launch launch = Hot.run(folder, file, program, "--explain=f");

        assertEquals(status, launch.status(), launch.err());
        assertHas(launch.err(), "== f, " + file + ":1 ==", " f(", "return ");
    }

    @Test
    void anEmbeddedContextWaitsForItsCompilationsAndExplainsThemAsItCloses() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Context.Builder builder =
                Context.newBuilder().err(err).option("explain", "").option("backend", "bytecode");
        try (Context context = builder.option("compile-threshold", "3").build()) {
            context.eval("sl", "function f(n) { return n * n; } function main() { f(1); f(2); f(3); }");
            assertEquals(0, err.size());
        }

        assertHas(err.toString(StandardCharsets.UTF_8), "long f(long v0)", "multiplyExact(v0, v0)");
    }
}
