package dev.praline.evaluator.optimize;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Simplifies the shape of the control flow. */
final class Blocks {
    private Blocks() {}

    /** Joins each block to its only predecessor where a jump links them, and removes the phis that merge nothing. */
    static void join(Graph graph) {
        Substitution substitution = new Substitution();
        boolean changed = true;
        while (changed) {
            changed = false;
            for (Block block : graph.blocks()) {
                changed |= findRedundantPhis(block, substitution);
            }
        }
        for (Block block : graph.blocks()) {
            DeadCode.retainPhis(block, substitution.keptPhis(block));
        }
        Set<Block> absorbed = new HashSet<>();
        for (Block block : graph.blocks()) {
            while (!absorbed.contains(block)
                    && block.terminator() instanceof Terminator.Jump jump
                    && jump.target().predecessors().size() == 1) {
                absorbed.add(jump.target());
                block.instructions.addAll(jump.target().instructions);
                block.end(jump.target().terminator());
            }
        }
        graph.analyze();
        substitution.apply(graph);
    }

    private static boolean findRedundantPhis(Block block, Substitution substitution) {
        boolean found = false;
        for (int i = 0; i < block.phis.size(); i++) {
            Phi phi = block.phis.get(i);
            Value only = substitution.of(phi) == phi ? onlyInput(block, i, substitution) : null;
            if (only != null) {
                substitution.put(phi, only);
                found = true;
            }
        }
        return found;
    }

    private static @Nullable Value onlyInput(Block block, int position, Substitution substitution) {
        Value only = null;
        for (Block predecessor : block.predecessors()) {
            Value input = substitution.of(predecessor.terminator().inputs()[position]);
            if (input != block.phis.get(position)) {
                if (only != null && !only.equals(input)) {
                    return null;
                }
                only = input;
            }
        }
        return only;
    }

    /** Replaces a branch whose sides do nothing and meet again, passing the same values, by a jump. */
    static boolean removeEmptyBranches(Graph graph) {
        boolean changed = false;
        for (Block block : graph.blocks()) {
            if (block.terminator() instanceof Terminator.Branch branch
                    && emptyJump(branch.ifTrue()) instanceof Terminator.Jump first
                    && emptyJump(branch.ifFalse()) instanceof Terminator.Jump second
                    && first.target() == second.target()
                    && Arrays.equals(first.inputs(), second.inputs())) {
                block.end(first);
                changed = true;
            }
        }
        if (changed) {
            graph.analyze();
        }
        return changed;
    }

    private static @Nullable Terminator emptyJump(Block block) {
        return block.instructions.isEmpty() ? block.terminator() : null;
    }

    /**
     * Where a block only merges conditions to branch on the result, as after {@code a && b}, lets each predecessor
     * branch by itself.
     */
    static boolean threadConditions(Graph graph) {
        int[] uses = null;
        for (Block block : graph.blocks()) {
            if (block.phis.size() == 1
                    && block.instructions.isEmpty()
                    && !block.isLoopHeader()
                    && block.terminator() instanceof Terminator.Branch branch
                    && branch.inputs()[0] == block.phis.get(0)
                    && sharesStateWithPredecessors(block)) {
                uses = uses == null ? countUses(graph) : uses;
                if (uses[block.phis.get(0).id] == 1) {
                    thread(block, branch);
                }
            }
        }
        if (uses != null) {
            graph.analyze();
        }
        return uses != null;
    }

    /** Otherwise the block has a state of its own, which its successors go on using. */
    private static boolean sharesStateWithPredecessors(Block merge) {
        Block first = merge.predecessors().get(0);
        FrameState state = first.state;
        for (Instruction instruction : first.instructions) {
            state = instruction.state == null ? state : instruction.state;
        }
        return state == merge.state;
    }

    private static void thread(Block merge, Terminator.Branch branch) {
        for (Block predecessor : merge.predecessors()) {
            Value condition = predecessor.terminator().inputs()[0];
            if (condition instanceof Constant constant) {
                predecessor.end(jumpTo(constant.bits != 0 ? branch.ifTrue() : branch.ifFalse()));
            } else {
                predecessor.end(new Terminator.Branch(
                        new Value[] {condition},
                        edgeTo(branch.ifTrue()),
                        edgeTo(branch.ifFalse()),
                        branch.probability()));
            }
        }
    }

    private static Terminator jumpTo(Block target) {
        return new Terminator.Jump(target, new Value[0]);
    }

    private static Block edgeTo(Block target) {
        Block edge = new Block();
        edge.state = target.state;
        edge.end(jumpTo(target));
        return edge;
    }

    /** Counts uses by instructions, terminators and the states of blocks and instructions, the latter at least once. */
    private static int[] countUses(Graph graph) {
        int[] uses = new int[graph.variableCount()];
        new Uses() {
            @Override
            Value visit(Value value) {
                if (value instanceof Variable variable) {
                    uses[variable.id]++;
                }
                return value;
            }
        }.visitAll(graph);
        return uses;
    }
}
