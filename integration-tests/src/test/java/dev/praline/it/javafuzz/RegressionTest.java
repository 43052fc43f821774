package dev.praline.it.javafuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.praline.internal.runtime.RuntimeOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the programs of {@code regressions.txt} in every way that this JVM can. */
class RegressionTest {
    private static final String NEEDS_21 = "(Java 21)";

    /** None of the programs is long, so a larger graph comes from unrolling or inlining that did not know when to stop. */
    private static final int MAX_INSTRUCTIONS = 1000;

    @TestFactory
    Stream<DynamicTest> behavesAsPlainJava() {
        List<String> sections = Arrays.stream(
                        Grammar.resource("regressions.txt").split("\n=== "))
                .skip(1)
                .filter(section ->
                        !section.contains(NEEDS_21) || Runtime.version().feature() >= 21)
                .toList();
        Batch batch = new Batch(sections.stream().map(RegressionTest::classBody).toList());
        return IntStream.range(0, sections.size())
                .mapToObj(i -> dynamicTest(sections.get(i).lines().findFirst().orElseThrow(), () -> check(batch, i)))
                .onClose(batch::close);
    }

    @Test
    void aLoopGoesOnInTheResumerIfItsMethodIsTooComplexToCopy() {
        String locals =
                IntStream.range(0, 1000).mapToObj(i -> "long unused" + i + ";").collect(Collectors.joining());
        String statements =
                "int sum = a;" + locals + "int last = logged(b); CompilerDirectives.transferToInterpreter();"
                        + "for (int k = 0; k < 1200; k++) sum += last ^ k;" + "sum++;\n".repeat(3000) + "return sum;";
        try (Batch batch = new Batch(List.of(classBody("\n" + statements)))) {
            Comparison comparison = new Comparison(RuntimeOptions.Backend.BYTECODE, OptionalLong.empty());
            assertEquals(Optional.empty(), comparison.check(batch.load(0, Visibility.VISIBLE), 0));
        }
    }

    private static String classBody(String section) {
        String[] parts = (section.substring(section.indexOf('\n')) + "\n---\n").split("\n---\n", -1);
        return "@Override protected Object run(int a, int b, long c, double d, Object e, Cell shared) {%s}\n%s"
                .formatted(parts[0], parts[1]);
    }

    private static void check(Batch batch, int position) {
        for (RuntimeOptions.Backend backend : Comparison.backends()) {
            for (Visibility visibility : Visibility.values()) {
                for (OptionalLong stress : List.of(OptionalLong.empty(), OptionalLong.of(position))) {
                    String way = backend + ", " + visibility + (stress.isPresent() ? ", stress" : "");
                    Comparison comparison = new Comparison(backend, stress);
                    assertEquals(Optional.empty(), comparison.check(batch.load(position, visibility), position), way);
                    assertTrue(comparison.largestGraph() < MAX_INSTRUCTIONS, way + ": " + comparison.largestGraph());
                }
            }
        }
    }
}
