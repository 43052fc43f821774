package dev.praline.evaluator.optimize;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Removes the instructions and phis that no effect, check or terminator depends on. */
final class DeadCode extends Uses {
    private final boolean[] live;
    private final Deque<Variable> pending = new ArrayDeque<>();

    /** For a phi, its inputs. For a new object, the stores that initialize it, which live only if it does. */
    private final Map<Variable, List<Value>> dependencies = new HashMap<>();

    private DeadCode(Graph graph) {
        live = new boolean[graph.variableCount()];
    }

    static void remove(Graph graph, boolean everyState) {
        DeadCode marking = new DeadCode(graph);
        for (Block block : graph.blocks()) {
            marking.markRoots(block, everyState);
        }
        marking.propagate();
        for (Block block : graph.blocks()) {
            marking.sweep(block);
        }
    }

    /** For a back end that needs only the states that deoptimizations resume in. */
    static void dropUnusedStates(Graph graph) {
        for (Block block : graph.blocks()) {
            block.state = null;
            for (Instruction instruction : block.instructions) {
                instruction.stateDuring = null;
                if (!(instruction.operation instanceof Operation.Check)) {
                    instruction.state = null;
                }
            }
        }
    }

    private void markRoots(Block block, boolean everyState) {
        visitState(everyState ? block.state : null);
        for (Instruction instruction : block.instructions) {
            if (instruction.state != null) {
                visit(instruction);
                visitState(everyState || instruction.operation instanceof Operation.Check ? instruction.state : null);
                visitState(everyState ? instruction.stateDuring : null);
            } else if (instruction.operation instanceof Operation.Effect) {
                dependOn((Variable) instruction.inputs[0], instruction);
            }
        }
        Terminator terminator = block.terminator();
        if (terminator instanceof Terminator.Jump jump) {
            for (int i = 0; i < jump.inputs().length; i++) {
                dependOn(jump.target().phis.get(i), jump.inputs()[i]);
            }
        } else {
            visitValues(terminator.inputs());
            visitState(terminator instanceof Terminator.Deoptimize deoptimize ? deoptimize.state() : null);
        }
    }

    private void dependOn(Variable user, Value used) {
        dependencies.putIfAbsent(user, new ArrayList<>());
        Objects.requireNonNull(dependencies.get(user)).add(used);
    }

    @Override
    Value visit(Value value) {
        if (value instanceof Variable variable && !live[variable.id]) {
            live[variable.id] = true;
            pending.add(variable);
        }
        return value;
    }

    private void propagate() {
        while (!pending.isEmpty()) {
            Variable variable = pending.remove();
            if (variable instanceof Instruction instruction) {
                visitValues(instruction.inputs);
            }
            for (Value dependency : dependencies.getOrDefault(variable, List.of())) {
                visit(dependency);
            }
        }
    }

    private void sweep(Block block) {
        List<Instruction> all = List.copyOf(block.instructions);
        block.instructions.clear();
        for (Instruction instruction : all) {
            if (live[instruction.id]) {
                block.instructions.add(instruction);
            }
        }
        BitSet kept = new BitSet();
        for (int i = 0; i < block.phis.size(); i++) {
            kept.set(i, live[block.phis.get(i).id]);
        }
        retainPhis(block, kept);
    }

    /** Keeps the phis at these positions, and their inputs in the jumps to the block. */
    static void retainPhis(Block block, BitSet kept) {
        if (kept.cardinality() == block.phis.size()) {
            return;
        }
        List<Phi> phis = select(block.phis, kept);
        block.phis.clear();
        block.phis.addAll(phis);
        for (Block predecessor : block.predecessors()) {
            List<Value> inputs = select(List.of(predecessor.terminator().inputs()), kept);
            predecessor.end(new Terminator.Jump(block, inputs.toArray(new Value[0])));
        }
    }

    private static <T> List<T> select(List<T> all, BitSet positions) {
        List<T> selected = new ArrayList<>();
        for (int i = positions.nextSetBit(0); i >= 0; i = positions.nextSetBit(i + 1)) {
            selected.add(all.get(i));
        }
        return selected;
    }
}
