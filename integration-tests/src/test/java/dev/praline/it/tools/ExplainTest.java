package dev.praline.it.tools;

import static dev.praline.it.tools.Hot.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.praline.embed.Context;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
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
        assertHas(text, "Its last version was discarded: ", "function add is not redefined");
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
