package dev.praline.it.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.embed.Context;
import dev.praline.internal.embed.ContextHandle;
import dev.praline.internal.runtime.Position;
import dev.praline.internal.runtime.PositionStack;
import dev.praline.internal.runtime.Target;
import dev.praline.tck.Tier;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProfilerTest {
    @TempDir
    private Path folder;

    /** Each print takes a snapshot, so this does not depend on time. */
    @ParameterizedTest
    @MethodSource("dev.praline.tck.Tier#chosen")
    void theStackIsRightThroughInliningLoopsAndDeoptimization(Tier tier) {
        Snapshots snapshots = new Snapshots();
        try (Context context = Context.newBuilder()
                .out(snapshots)
                .option("backend", tier.backend())
                .option("stress-deopt", tier.isStressed() ? "1" : "off")
                .option("compile-threshold", "20")
                .option("sync-compilation", "true")
                .option("on-compile-failure", "throw")
                .build()) {
            snapshots.stack = ContextHandle.stateOf(context).engine().recordPositions();
            context.eval("sl", """
                    function inner(x) { println("main outer inner println"); return x + 1; }
                    function other(x) { println("main outer other println"); }
                    function outer(x) { y = inner(x); println("main outer println"); other(y); }
                    function main() {
                      i = 0;
                      while (i < 200) {
                        x = i;
                        if (i == 150) { x = "text"; }
                        outer(x);
                        println("main println");
                        i = i + 1;
                      }
                    }""");
        }
        assertEquals(snapshots.printed, snapshots.seen);
        assertEquals(tier.compiles(), snapshots.sawInlining);
    }

    private static final class Snapshots extends OutputStream {
        final List<String> printed = new ArrayList<>();
        final List<String> seen = new ArrayList<>();
        PositionStack stack;
        boolean sawInlining;

        @Override
        public void write(byte[] bytes, int offset, int length) {
            printed.add(new String(bytes, offset, length, UTF_8).strip());
            List<Target> calls = new ArrayList<>();
            for (Position position : stack.snapshot()) {
                List<Target> own = position.shares().get(0).calls();
                sawInlining |= position.compiled() && own.size() > 2;
                calls.addAll(own);
            }
            seen.add(calls.stream()
                    .filter(target -> !target.isLoop() && target.getRootNode().getName() != null)
                    .map(Target::toString)
                    .collect(Collectors.joining(" ")));
        }

        @Override
        public void write(int oneByte) {
            throw new AssertionError("A line is written at once");
        }
    }

    @Test
    void aProgramThatRunsOutOfTimeGetsItsTableAndPage() throws Exception {
        Path program = Files.writeString(folder.resolve("a<b>&.sl"), """
                function even(n) { if (n == 0) { return spin(); } return odd(n - 1); }
                function odd(n) { return even(n - 1); }
                function spin() { while (1 < 2) {} }
                function main() { even(1000); }""");
        Path page = folder.resolve("profile.html");
        // Loads the parser, which could otherwise use up the time.
        Launch.withInput("function main() {}");
        Launch run = Launch.of("--time-limit=700ms", "--profile=" + page, program.toString());

        assertEquals(124, run.status(), run.err());
        assertTrue(run.err().startsWith("Time limit of 700ms exceeded at a<b>&.sl:3"), run.err());
        Matcher row = Pattern.compile("([0-9.]+)% +[0-9,]+ ms +([0-9.]+)% +([0-9]+% +)?even ")
                .matcher(run.err());
        assertTrue(row.find(), run.err());
        assertTrue(Double.parseDouble(row.group(2)) <= 100, "recursion counts once");
        assertTrue(Double.parseDouble(row.group(2)) > Double.parseDouble(row.group(1)), run.err());

        String dom = Browser.dom(page, """
                [...document.querySelectorAll(".box")].find(box => box.textContent === "spin").click();
                document.querySelector("th button").click();
                search.value = "spi";
                search.dispatchEvent(new Event("input"));
                const texts = selector => [...document.querySelectorAll(selector)].map(e => e.textContent);
                document.title = [texts(".outer:not([hidden])"), texts(".found"),
                    texts("tbody code").filter(name => !name.startsWith("("))].join(" / ");
                """);
        assertTrue(dom.contains("<title>all,main,even / spin / even,main,odd,spin</title>"), dom);
        assertTrue(dom.contains("a&lt;b&gt;&amp;.sl:3"), dom);
        assertFalse(dom.contains("<b>"), dom);
    }

    @Test
    void aBareOptionLeavesTheProgramAlone() throws Exception {
        Path program = Files.writeString(folder.resolve("p.sl"), "function main() { println(1); exit(3); }");
        Launch run = Launch.of("--profile", program.toString());
        assertEquals(3, run.status());
        assertEquals("1\n", run.out());
        assertTrue(run.err().startsWith("Profile: "), run.err());
    }

    @Test
    void aBadOutputFileIsRefusedBeforeTheProgramRunsAndNothingIsLost() throws Exception {
        Path program = Files.writeString(folder.resolve("p.sl"), "function main() { println(1); }");
        assertRefused(folder.resolve("missing/p.html"), program, "its folder does not exist");
        assertRefused(folder, program, "it is a directory");
        assertRefused(folder.resolve("./p.sl"), program, "it is the program itself");
        assertEquals("function main() { println(1); }", Files.readString(program));

        Path earlier = Files.writeString(folder.resolve("earlier.html"), "earlier");
        assertEquals(
                2,
                Launch.of("--profile=" + earlier, "--backend=none", program.toString())
                        .status());
        assertEquals("earlier", Files.readString(earlier));
    }

    private static void assertRefused(Path page, Path program, String cause) throws InterruptedException {
        assertEquals(
                new Launch(2, "", "sl: cannot write " + page + ": " + cause + "\n"),
                Launch.of("--profile=" + page, program.toString()));
    }
}
