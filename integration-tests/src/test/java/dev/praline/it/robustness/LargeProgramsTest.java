package dev.praline.it.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.embed.Context;
import dev.praline.embed.Value;
import dev.praline.exception.StackOverflowException;
import dev.praline.tck.Tier;
import dev.praline.tools.Launcher;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Large functions and deep recursion, made hot through the launcher, on each back end. */
@ParameterizedClass
@MethodSource("dev.praline.tck.Tier#backends")
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LargeProgramsTest {
    private static final int SCALE = Integer.getInteger("praline.scale", 1);
    private static final String DOWN = "function down(n) { if (n == 0) { return 0; } return 1 + down(n - 1); }\n";

    @Parameter
    private Tier tier;

    @TempDir
    private Path folder;

    private record Run(int status, String out, List<String> err) {}

    @Test
    void tenThousandStatements() throws Exception {
        int size = 10_000 * SCALE;
        assertHot("function f(x) {" + "x = x + 1;\n".repeat(size) + "return x; }", 1, size);
    }

    @Test
    void aSumOfFiveThousandTerms() throws Exception {
        int size = 5_000 * SCALE;
        assertHot("function f(x) { return x" + " + x".repeat(size - 1) + "; }", size, 0);
    }

    @Test
    void tenThousandProperties() throws Exception {
        int size = 10_000 * SCALE;
        String writes = join(size, "o.p%d = x;", "\n");
        assertHot("function f(x) { o = new();" + writes + "return o.p0 + o.p" + (size - 1) + "; }", 2, 0);
    }

    @Test
    void threeHundredArguments() throws Exception {
        int size = 300 * SCALE;
        String callee = "function g(" + join(size, "a%d", ", ") + ") { return " + join(size, "a%d", " + ") + "; }";
        assertHot(callee + "function f(x) { return g(" + join(size, "x", ", ") + "); }", size, 0);
    }

    @Test
    void aHundredThousandNestedCallsAllDeoptimize() throws Exception {
        String leaf =
                DOWN.replace("return 0;", "return x;").replace("(n)", "(n, x)").replace("- 1)", "- 1, x)");
        Run run = launch(leaf + "function main() { down(9, 0); println(down(100000, 0)); "
                + "return down(100000, 9223372036854775807); }");
        assertEquals("100000\n9223372036854875807\n", run.out(), run::toString);
        assertCompiled("down", run);
    }

    @Test
    void endlessRecursionHasAShortTrace() throws Exception {
        Run run = launch(DOWN + "function main() { down(9); down(0 - 1); }");
        List<String> report =
                run.err().stream().filter(line -> !line.startsWith("[praline]")).toList();
        assertEquals(1, run.status());
        assertEquals("Stack overflow", report.get(0));
        assertTrue(report.size() < 40, report::toString);
        assertCompiled("down", run);
    }

    @Test
    void theContextWorksAfterEndlessRecursion() {
        try (Context context = Context.newBuilder()
                .option("backend", tier.backend())
                .option("sync-compilation", "true")
                .option("compile-threshold", "50")
                .option("max-call-depth", "300")
                .build()) {
            context.eval("sl", DOWN);
            Value down = context.lookup("sl", "down").orElseThrow();
            for (int round = 0; round < 5; round++) {
                assertThrows(StackOverflowException.class, () -> down.execute(-1));
                assertEquals(290, down.execute(290).asLong());
            }
        }
    }

    /** Runs {@code f(x) = factor * x + offset} compiled, and then makes it overflow halfway through its code. */
    private void assertHot(String functions, int factor, int offset) throws Exception {
        long large = factor == 1 ? Long.MAX_VALUE - offset / 2 : Long.MAX_VALUE / factor * 2;
        BigInteger overflown =
                BigInteger.valueOf(large).multiply(BigInteger.valueOf(factor)).add(BigInteger.valueOf(offset));
        Run run = launch(functions + "function main() { f(0); f(1); f(2); println(f(3)); return f(" + large + "); }");
        assertEquals((3 * factor + offset) + "\n" + overflown + "\n", run.out(), run.err()::toString);
        assertCompiled("f", run);
        if (SCALE > 1) {
            run.err().forEach(System.out::println);
        }
    }

    private static void assertCompiled(String function, Run run) {
        String line = "[praline] compiled " + function + ":";
        assertTrue(run.err().stream().anyMatch(event -> event.startsWith(line)), run.err()::toString);
    }

    private Run launch(String program) throws Exception {
        Path file = Files.writeString(folder.resolve("p.sl"), program);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Launcher("sl", InputStream.nullInputStream(), out, err)
                .run(
                        "--backend=" + tier.backend(),
                        "--compile-threshold=3",
                        "--sync-compilation",
                        "--trace-compilation",
                        "--on-compile-failure=throw",
                        file.toString());
        return new Run(status, out.toString(), err.toString().lines().toList());
    }

    private static String join(int count, String format, String separator) {
        return IntStream.range(0, count).mapToObj(format::formatted).collect(Collectors.joining(separator));
    }
}
