package dev.praline.tck.generated;

import dev.praline.internal.runtime.CompilationEvent.Compiled;
import dev.praline.internal.runtime.CompilationEvent.Deoptimized;
import dev.praline.tck.Outcome;
import dev.praline.tck.internal.Session;
import dev.praline.tck.internal.Setup;
import dev.praline.tck.internal.Watchdog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One run of a generated program.
 *
 * @param outcomes of the evaluation, and then of each step
 */
record Run(List<Outcome> outcomes, long compilations, long deoptimizations) {
    private static final String SOURCE_NAME = "generated";

    static Run of(Setup setup, String program) {
        return Watchdog.run(() -> "with " + setup.commandLine() + "\n" + program, () -> {
            try (Session session = new Session(setup)) {
                List<Outcome> outcomes = steps(session, program);
                return new Run(outcomes, session.count(Compiled.class), session.count(Deoptimized.class));
            }
        });
    }

    private static List<Outcome> steps(Session session, String program) {
        List<Outcome> outcomes = new ArrayList<>();
        List<Object> state = new ArrayList<>();
        outcomes.add(session.observe(() -> {
            state.add(session.eval(SOURCE_NAME, program));
            return state.get(0);
        }));
        for (long n = 0; n < ProgramGenerator.STEPS && !state.isEmpty(); n++) {
            Optional<Object> step = session.function("step");
            if (step.isPresent()) {
                Object number = n;
                outcomes.add(session.observe(() -> session.execute(step.get(), number, state.get(0))));
            }
        }
        return outcomes;
    }

    /** How this run first differs from the interpreter's. An internal error always counts as a difference. */
    Optional<String> faultAgainst(Run interpreted) {
        for (int i = 0; i < Math.min(outcomes.size(), interpreted.outcomes.size()); i++) {
            Outcome expected = interpreted.outcomes.get(i);
            if (expected.isInternalError() || !expected.equals(outcomes.get(i))) {
                return Optional.of((i == 0 ? "The evaluation" : "Step " + (i - 1)) + " gave the interpreter " + expected
                        + "\nand here it gave " + outcomes.get(i));
            }
        }
        return outcomes.size() == interpreted.outcomes.size()
                ? Optional.empty()
                : Optional.of("Only one of the runs defined the function 'step'");
    }
}
