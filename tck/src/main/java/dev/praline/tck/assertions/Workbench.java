package dev.praline.tck.assertions;

import dev.praline.CompilationFailedException;
import dev.praline.Language;
import dev.praline.evaluator.EvaluatingCompiler;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.GraphPrinter;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.internal.embed.Languages;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.Target;
import dev.praline.internal.runtime.Unit;
import dev.praline.tck.Tier;
import dev.praline.tck.internal.Session;
import dev.praline.tck.internal.Setup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A session that compiles on request, and keeps the graphs. */
final class Workbench {
    /** What a graph was before stress and the back end changed it. */
    record Compilation(Unit unit, String text, boolean constant, String allocations, String calls, int eventsBefore) {}

    final Session session;
    private final Map<Target, Compilation> latest = new HashMap<>();

    Workbench(Supplier<? extends Language<?>> language, Tier tier) {
        if (!tier.compiles()) {
            throw new IllegalArgumentException("The interpreter has no compiled code. Choose from Tier.backends().");
        }
        session = new Session(
                Setup.of(language, tier, Setup.seed(), Setup.ON_REQUEST), false, Languages.instantiateInstalled());
        ((EvaluatingCompiler) Objects.requireNonNull(session.engine().compiler())).observeGraphs(this::keep);
    }

    private void keep(Unit unit, Graph graph) {
        latest.put(
                unit.target(),
                new Compilation(
                        unit,
                        graph.toString(),
                        Graphs.isConstant(graph),
                        lines(Graphs.allocations(graph)),
                        lines(Graphs.calls(graph)),
                        session.events().size()));
    }

    private static String lines(List<Instruction> instructions) {
        return instructions.stream()
                .map(instruction -> "\n  " + GraphPrinter.line(instruction))
                .collect(Collectors.joining());
    }

    /** The target's valid compilation, which this makes if there is none. */
    Compilation compile(Target target) {
        try {
            session.compile(target);
        } catch (CompilationFailedException e) {
            throw new AssertionError(e.getMessage(), e);
        }
        return Objects.requireNonNull(latest.get(target));
    }

    /** How the code has been left since the compilation began. */
    List<CompilationEvent> exitsSince(Compilation compilation) {
        return session.events().stream()
                .skip(compilation.eventsBefore())
                .filter(event -> event instanceof CompilationEvent.Deoptimized
                        && event.function().equals(compilation.unit().target().toString()))
                .toList();
    }
}
