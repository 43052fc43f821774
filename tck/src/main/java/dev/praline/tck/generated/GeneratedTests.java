package dev.praline.tck.generated;

import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.praline.Language;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.tck.Outcome;
import dev.praline.tck.Tier;
import dev.praline.tck.internal.Setup;
import dev.praline.tck.internal.Shrinker;
import dev.praline.tck.internal.TierTests;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/**
 * Compares every tier with the interpreter on generated programs.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> generatedPrograms() {
 *     return GeneratedTests.of(MyLanguage::new, MyGenerator::program).stream(100);
 * }
 * }</pre>
 */
public final class GeneratedTests {
    /** Graal takes about this many times as long, so it gets one program for so many. */
    private static final int GRAAL_SLOWDOWN = 20;

    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(30);

    /** Each is below the number of steps. Low ones are rare, since they compile again after every change. */
    private static final int[] THRESHOLDS = {2, 4, 6, 7, 8, 8, 9, 10, 10, 11, 12, 12};

    private final Supplier<? extends Language<?>> language;
    private final ProgramGenerator generator;

    private GeneratedTests(Supplier<? extends Language<?>> language, ProgramGenerator generator) {
        this.language = language;
        this.generator = generator;
    }

    public static GeneratedTests of(Supplier<? extends Language<?>> language, ProgramGenerator generator) {
        return new GeneratedTests(language, generator);
    }

    /** A test for each back end, on this many programs unless {@code -Dpraline.tck.cases} gives another number. */
    public Stream<DynamicNode> stream(int usualCases) {
        int cases = Integer.getInteger("praline.tck.cases", usualCases);
        return Stream.of(
                test(cases, Tier.BYTECODE, Tier.BYTECODE_STRESS),
                test(Math.max(cases / GRAAL_SLOWDOWN, 1), Tier.GRAAL, Tier.GRAAL_STRESS));
    }

    /** The program of a seed. */
    public String program(long seed) {
        return generate(seed).toString();
    }

    /** The outcomes of a program's evaluation and steps in the interpreter, to compare with another implementation. */
    public List<Outcome> interpret(String program) {
        return Run.of(setup(Tier.INTERPRETER, 0), program).outcomes();
    }

    private Fragment generate(long seed) {
        return generator.generate(new SplittableRandom(seed));
    }

    private DynamicTest test(int cases, Tier plain, Tier stressed) {
        List<Tier> tiers =
                Stream.of(plain, stressed).filter(Tier.chosen()::contains).toList();
        return tiers.isEmpty()
                ? TierTests.skipped(plain)
                : DynamicTest.dynamicTest(cases + " programs in " + tiers, () -> compare(cases, tiers));
    }

    private void compare(int cases, List<Tier> tiers) {
        long compilations = 0;
        long deoptimizations = 0;
        long reported = System.nanoTime();
        for (int done = 1; done <= cases; done++) {
            long seed = Setup.seed() + done - 1;
            String program = program(seed);
            Run interpreted = Run.of(setup(Tier.INTERPRETER, seed), program);
            Outcome evaluation = interpreted.outcomes().get(0);
            assertNotEquals(Outcome.Ending.SYNTAX_ERROR, evaluation.ending(), () -> evaluation + " in\n" + program);
            for (Tier tier : tiers) {
                Run run = Run.of(setup(tier, seed), program);
                Optional<String> fault = run.faultAgainst(interpreted);
                if (fault.isPresent()) {
                    throw new AssertionError(report(tier, seed, fault.get()));
                }
                compilations += run.compilations();
                deoptimizations += run.deoptimizations();
            }
            if (done == cases || System.nanoTime() - reported > PROGRESS_NANOS) {
                reported = System.nanoTime();
                System.out.println(done + " programs agree in " + tiers + ", with " + compilations
                        + " compilations and " + deoptimizations + " deoptimizations");
            }
        }
        assertNotEquals(0, compilations, "No program got hot, so none tested " + tiers);
    }

    /** The seed also decides when code is compiled, and whether calls count their depth as the launcher's do. */
    private Setup setup(Tier tier, long seed) {
        RandomGenerator random = new SplittableRandom(~seed);
        Setup setup = Setup.of(language, tier, seed, THRESHOLDS[random.nextInt(THRESHOLDS.length)]);
        return random.nextBoolean() ? setup : setup.with(Map.of(RuntimeOptions.MAX_CALL_DEPTH.getName(), "1000"));
    }

    private Optional<String> fault(Tier tier, long seed, Fragment program) {
        String text = program.toString();
        return Run.of(setup(tier, seed), text).faultAgainst(Run.of(setup(Tier.INTERPRETER, seed), text));
    }

    private Fragment shrink(Tier tier, long seed) {
        Fragment whole = generate(seed);
        try {
            return Shrinker.shrink(
                    whole,
                    Fragment::smaller,
                    smaller -> fault(tier, seed, smaller).isPresent());
        } catch (AssertionError endless) {
            // Shrinking made a program that never ends, and each further one would cost a thread and a timeout.
            return whole;
        }
    }

    private String report(Tier tier, long seed, String firstFault) {
        Fragment smallest = shrink(tier, seed);
        return "The tier " + tier + " differs from the interpreter. To see it again, use -Dpraline.tck.seed=" + seed
                + " -Dpraline.tck.cases=1\nThe smallest program, with "
                + setup(tier, seed).commandLine() + ":\n"
                + smallest + fault(tier, seed, smallest).orElse(firstFault);
    }
}
