package dev.praline.tck.assertions;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Terminator;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.function.Predicate;

/** Finds the instructions that assertions forbid. */
final class Graphs {
    private Graphs() {}

    static List<Instruction> allocations(Graph graph) {
        return find(graph, Graphs::allocates);
    }

    static List<Instruction> calls(Graph graph) {
        return find(graph, Operation.Call.class::isInstance);
    }

    /** Whether the graph does nothing but return a constant. */
    static boolean isConstant(Graph graph) {
        return graph.entry().terminator() instanceof Terminator.Return result
                && result.inputs()[0] instanceof Constant
                && find(graph, operation -> !(operation instanceof Operation.CheckValid))
                        .isEmpty();
    }

    private static boolean allocates(Operation operation) {
        return operation instanceof Operation.NewObject
                || operation instanceof Operation.NewArray
                // Every box of these two types is cached.
                || (operation instanceof Operation.Box box && box.type() != boolean.class && box.type() != byte.class)
                || (operation instanceof Operation.Invoke call
                        && call.code().linked(call.index()) instanceof Constructor);
    }

    private static List<Instruction> find(Graph graph, Predicate<Operation> wanted) {
        return graph.blocks().stream()
                .flatMap(block -> block.instructions.stream())
                .filter(instruction -> wanted.test(instruction.operation))
                .toList();
    }
}
