package dev.praline.it.javafuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.internal.runtime.RuntimeOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JavaFuzzerTest {
    private static final int BYTECODE_SEEDS = 160;
    private static final int GRAAL_SEEDS = 12;

    @ParameterizedTest
    @MethodSource("dev.praline.it.javafuzz.Comparison#backends")
    void compiledProgramsBehaveAsPlainJava(RuntimeOptions.Backend backend) {
        List<String> reports = new ArrayList<>();
        new JavaFuzzer(backend)
                .run(0, backend == RuntimeOptions.Backend.GRAAL ? GRAAL_SEEDS : BYTECODE_SEEDS, reports::add);
        assertEquals(List.of(), reports);
    }

    @Test
    void noticesADifferentSideEffectAndAMethodThatStaysACall() {
        String run = "protected Object run(int a, int b, long c, double d, Object e, Cell shared) { %s return a; }";
        try (Batch batch = new Batch(List.of(
                run.formatted("if (CompilerDirectives.inCompiledCode()) shared.total++;"),
                run.formatted("inlined();") + "@Boundary void inlined() {}"))) {
            assertEquals("wrong behaviour", kindOfFault(batch, 0));
            assertEquals("left as a call", kindOfFault(batch, 1));
        }
    }

    private static String kindOfFault(Batch batch, int position) {
        return new Comparison(RuntimeOptions.Backend.BYTECODE, OptionalLong.empty())
                .check(batch.load(position, Visibility.VISIBLE), 0)
                .orElseThrow()
                .kind();
    }

    @Test
    void shrinksAProgramToWhatMakesItFail() {
        Grammar grammar = new Grammar();
        Predicate<Derivation> fails =
                program -> SourceWriter.write(grammar, program).contains("Arrays.fill(a0");
        Derivation large = LongStream.range(0, 1000)
                .mapToObj(seed -> Generator.derive(grammar, seed))
                .filter(fails.and(program -> program.size() > 200))
                .findFirst()
                .orElseThrow();
        Derivation small = new Shrinker(
                        grammar,
                        programs -> programs.stream().map(fails::test).toList().indexOf(true))
                .shrink(large);
        assertTrue(fails.test(small));
        assertTrue(small.size() < 30, SourceWriter.write(grammar, small));
    }
}
