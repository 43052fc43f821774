package dev.praline.it.javafuzz;

import dev.praline.internal.runtime.RuntimeOptions;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** Checks a range of seeds on one back end. The seed also chooses the visibility, and whether there is stress. */
public final class JavaFuzzer {
    private static final int BATCH_SIZE = 200;
    private static final long STRESS_SEED = 1;

    private final Grammar grammar = new Grammar();
    private final RuntimeOptions.Backend backend;
    private final Comparison calm;
    private final Comparison stressed;
    private final Set<String> shrunkKinds = new HashSet<>();

    JavaFuzzer(RuntimeOptions.Backend backend) {
        this.backend = backend;
        calm = new Comparison(backend, OptionalLong.empty());
        stressed = new Comparison(backend, OptionalLong.of(STRESS_SEED));
    }

    /** The arguments are the back end, the first seed and the number of seeds. */
    public static void main(String[] arguments) {
        JavaFuzzer fuzzer = new JavaFuzzer(RuntimeOptions.Backend.valueOf(arguments[0].toUpperCase(Locale.ROOT)));
        long first = Long.parseLong(arguments[1]);
        int count = Integer.parseInt(arguments[2]);
        int failures = fuzzer.run(first, count, System.out::println);
        System.out.printf(
                "%s, seeds %d to %d: %d failed; %d compilations, %d compiled calls%n",
                arguments[0],
                first,
                first + count - 1,
                failures,
                fuzzer.calm.compilations() + fuzzer.stressed.compilations(),
                fuzzer.calm.compiledCalls() + fuzzer.stressed.compiledCalls());
        System.exit(failures == 0 ? 0 : 1);
    }

    /** Reports each seed that fails, and returns how many did. */
    int run(long first, int count, Consumer<String> reports) {
        int failures = 0;
        for (long start = first; start < first + count; start += BATCH_SIZE) {
            List<Derivation> programs = LongStream.range(start, Math.min(start + BATCH_SIZE, first + count))
                    .mapToObj(seed -> Generator.derive(grammar, seed))
                    .toList();
            try (Batch batch = compile(programs)) {
                for (int i = 0; i < programs.size(); i++) {
                    Optional<Fault> fault = check(batch, i, start + i);
                    if (fault.isPresent()) {
                        failures++;
                        report(programs.get(i), start + i, fault.get(), reports);
                    }
                }
            }
        }
        return failures;
    }

    private Batch compile(List<Derivation> programs) {
        return new Batch(programs.stream()
                .map(program -> SourceWriter.write(grammar, program))
                .toList());
    }

    private Optional<Fault> check(Batch batch, int position, long seed) {
        return (isStressed(seed) ? stressed : calm).check(batch.load(position, visibility(seed)), seed);
    }

    private static Visibility visibility(long seed) {
        return seed % 2 == 0 ? Visibility.VISIBLE : Visibility.HIDDEN;
    }

    private static boolean isStressed(long seed) {
        return seed / 2 % 2 != 0;
    }

    /** Shrinking is slow, so only the first fault of each kind gets it. */
    private void report(Derivation program, long seed, Fault fault, Consumer<String> reports) {
        String stress = isStressed(seed) ? ", stress" : "";
        reports.accept("Seed %d (%s, %s%s): %s".formatted(seed, backend, visibility(seed), stress, fault.kind()));
        if (!shrunkKinds.add(fault.kind())) {
            return;
        }
        Derivation small = new Shrinker(grammar, programs -> firstFailing(programs, seed, fault)).shrink(program);
        try (Batch batch = compile(List.of(small))) {
            reports.accept(check(batch, 0, seed).orElse(fault).detail() + "\n" + SourceWriter.write(grammar, small));
        }
    }

    private int firstFailing(List<Derivation> programs, long seed, Fault like) {
        try (Batch batch = compile(programs)) {
            for (int i = 0; i < programs.size(); i++) {
                if (check(batch, i, seed)
                        .filter(fault -> fault.kind().equals(like.kind()))
                        .isPresent()) {
                    return i;
                }
            }
        }
        return -1;
    }
}
