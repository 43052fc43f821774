package dev.praline.evaluator;

import dev.praline.evaluator.backend.Backend;
import dev.praline.evaluator.backend.ExitListener;
import dev.praline.evaluator.bytecode.BytecodeBackend;
import dev.praline.evaluator.dump.CompilationDump;
import dev.praline.evaluator.dump.Dumps;
import dev.praline.evaluator.evaluate.Evaluation;
import dev.praline.evaluator.evaluate.Origins;
import dev.praline.evaluator.evaluate.Speculations;
import dev.praline.evaluator.explain.Explainer;
import dev.praline.evaluator.framework.PositionMarks;
import dev.praline.evaluator.framework.PralineDialect;
import dev.praline.evaluator.framework.TargetData;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.GraphVerifier;
import dev.praline.evaluator.optimize.DeoptimizationStress;
import dev.praline.evaluator.optimize.Optimizer;
import dev.praline.internal.compiler.CompiledCode;
import dev.praline.internal.compiler.UnitCompiler;
import dev.praline.internal.runtime.ExitCounts;
import dev.praline.internal.runtime.PositionStack;
import dev.praline.internal.runtime.Unit;
import dev.praline.nodes.Node;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The pipeline from a unit to its code. */
public final class EvaluatingCompiler implements UnitCompiler {
    private final Backend backend;
    private final OptionalLong stressSeed;
    private final @Nullable Dumps dumps;
    private @Nullable Backend forLargeGraphs;
    private volatile @Nullable BiConsumer<Unit, Graph> observer;

    EvaluatingCompiler(Backend backend, OptionalLong stressSeed, @Nullable Dumps dumps) {
        this.backend = backend;
        this.stressSeed = stressSeed;
        this.dumps = dumps;
    }

    /** Shows each finished graph to the observer, on the compiling thread, before the back end gets it. */
    public void observeGraphs(BiConsumer<Unit, Graph> graphObserver) {
        observer = graphObserver;
    }

    @Override
    public String backendName() {
        return backend.name();
    }

    @Override
    public CompiledCode compile(Unit unit) {
        try (CompilationDump dump = dumps == null ? null : dumps.start(unit)) {
            return compile(unit, dump);
        }
    }

    @Override
    public void replay(Unit unit, Map<String, byte[]> files) {
        try (CompilationDump dump = Dumps.inMemory(unit, files)) {
            compile(unit, dump);
        }
    }

    private CompiledCode compile(Unit unit, @Nullable CompilationDump dump) {
        TargetData data = TargetData.of(unit.target());
        Backend chosen = backend;
        Graph graph = graphOf(unit, data, chosen, dump);
        if (graph.instructionCount() > chosen.maxInstructions()) {
            // A graph holds the ports and states of one back end.
            chosen = backendForLargeGraphs();
            graph = graphOf(unit, data, chosen, dump);
        }
        BiConsumer<Unit, Graph> current = observer;
        if (current != null) {
            current.accept(unit, graph);
        }
        if (stressSeed.isPresent()) {
            DeoptimizationStress.apply(graph, stressSeed.getAsLong() * 31 + graph.instructionCount());
            if (dump != null) {
                dump.after("adding exits for stress", graph);
            }
        }
        assert GraphVerifier.verify(graph);
        Exits exits = new Exits(unit, data.speculations());
        return dump == null ? chosen.emit(graph, exits) : chosen.emit(graph, exits, dump.backendPhases());
    }

    private static Graph graphOf(Unit unit, TargetData data, Backend backend, @Nullable CompilationDump dump) {
        Graph graph = new Graph(data.port(backend, unit.signature()));
        PralineDialect dialect = new PralineDialect(unit, backend);
        PositionStack positions = unit.target().positions;
        boolean explained = unit.wantsExplanation();
        Origins origins = dump != null ? dump.origins() : explained || positions != null ? new Origins() : null;
        Evaluation evaluation = new Evaluation(graph, dialect, data.speculations(), backend, origins);
        evaluation.run(PralineDialect.rootMethod(positions != null), unit.target());
        if (evaluation.writesToSpreadArguments()) {
            // The caller could see that. The new signature invalidates this unit, and the next one gets the array.
            unit.target().keepArgumentArray();
        }
        if (dump != null) {
            dump.after("evaluation", graph);
        }
        assert GraphVerifier.verify(graph);
        Optimizer.run(graph, backend.needsEveryState(), dump);
        if (origins != null && explained) {
            unit.explain(Explainer.explain(graph, origins, dialect.decisions()));
        }
        if (origins != null && positions != null) {
            PositionMarks.insert(graph, origins, unit.target(), positions);
        }
        return graph;
    }

    private synchronized Backend backendForLargeGraphs() {
        if (forLargeGraphs == null) {
            forLargeGraphs = new BytecodeBackend();
        }
        return forLargeGraphs;
    }

    private record Exits(Unit unit, Speculations speculations) implements ExitListener {
        @Override
        public void taken(Exit exit) {
            if (!exit.invalidates()) {
                ExitCounts counts = unit.exits();
                if (counts != null) {
                    counts.add(exit, exit.describe(), (Node) exit.node());
                }
                if (unit.awaitsExitReport()) {
                    unit.exited(exit.describe(), (Node) exit.node());
                }
                return;
            }
            speculations.record(exit);
            if (unit.isValid()) {
                unit.invalidate(exit.describe(), (Node) exit.node());
            }
        }

        @Override
        public void discarded(String reason) {
            unit.invalidate(reason, null);
        }
    }
}
