package dev.praline.evaluator;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Operation;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.internal.runtime.RuntimeOptions.Backend;
import dev.praline.internal.runtime.RuntimeOptions.FailureAction;
import dev.praline.internal.runtime.Target;
import dev.praline.internal.runtime.Unit;
import dev.praline.nodes.RootNode;
import dev.praline.options.OptionValues;
import java.util.ArrayList;
import java.util.List;

/** A root that is compiled for the bytecode back end at its second call, with its graph and events. */
final class Compiled {
    final List<CompilationEvent> events = new ArrayList<>();
    private final Target target;
    private Graph graph;

    Compiled(RootNode root) {
        OptionValues options = OptionValues.defaults()
                .with(RuntimeOptions.BACKEND, Backend.BYTECODE)
                .with(RuntimeOptions.COMPILE_THRESHOLD, 2)
                .with(RuntimeOptions.SYNC_COMPILATION, true)
                .with(RuntimeOptions.ON_COMPILE_FAILURE, FailureAction.THROW);
        Engine engine = new Engine(options, System.err);
        engine.addListener(events::add);
        ((EvaluatingCompiler) engine.compiler()).observeGraphs((unit, made) -> graph = made);
        root.adoptChildren();
        target = new Target(root, engine);
    }

    /** Calls until the call has run as compiled code that is still valid, and returns that call's result. */
    Object call(Object... arguments) {
        for (int attempt = 0; attempt < 50; attempt++) {
            Unit unit = target.unit();
            Object result = target.call(arguments.clone());
            if (unit != null && unit.isValid()) {
                return result;
            }
        }
        throw new AssertionError("The code does not stay compiled: " + events);
    }

    Object callOnce(Object... arguments) {
        return target.call(arguments);
    }

    Graph graph() {
        return graph;
    }

    long count(Class<? extends Operation> type) {
        return graph.blocks().stream()
                .flatMap(block -> block.instructions.stream())
                .filter(instruction -> type.isInstance(instruction.operation))
                .count();
    }

    long allocations() {
        return count(Operation.NewObject.class) + count(Operation.NewArray.class) + count(Operation.Box.class);
    }

    long loops() {
        return graph.blocks().stream().filter(Block::isLoopHeader).count();
    }
}
