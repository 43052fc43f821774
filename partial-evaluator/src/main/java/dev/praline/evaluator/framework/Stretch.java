package dev.praline.evaluator.framework;

import dev.praline.evaluator.evaluate.Origins;
import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Loop;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.internal.runtime.Position;
import dev.praline.internal.runtime.Target;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Instructions that a profiler does not tell apart: one call, or all that lies between calls and forks. The JIT and
 * the processor interleave the latter as they like, so its functions share its time by their estimated costs.
 *
 * @param start the index in the block of the first instruction
 */
record Stretch(Block block, int start, Position position) {
    /** A lighter stretch costs about as much as marking it would, and counts to the one before it. */
    private static final int MIN_WEIGHT = 4;

    private static final int DIVISION_WEIGHT = 12;
    private static final int ALLOCATION_WEIGHT = 12;
    private static final int MEMORY_WEIGHT = 2;

    /** The stretches of a block from an index on, and of the blocks that it runs on into. */
    static List<Stretch> split(Block first, int from, Origins origins, Target unit) {
        List<Stretch> stretches = new ArrayList<>();
        Map<List<Target>, Integer> weights = new LinkedHashMap<>();
        Block startBlock = first;
        int start = from;
        for (Block block = first; block != null; block = continuationOf(block)) {
            for (int index = block == first ? from : 0; index < block.instructions.size(); index++) {
                Instruction instruction = block.instructions.get(index);
                List<Object> functions = origins.guestFunctionsOf(instruction);
                if (instruction.operation instanceof Operation.Call) {
                    if (total(weights) >= MIN_WEIGHT) {
                        stretches.add(new Stretch(startBlock, start, positionOf(weights)));
                    }
                    stretches.add(new Stretch(block, index, Position.in(callsOf(functions, unit), true)));
                    weights.clear();
                    startBlock = block;
                    start = index + 1;
                } else if (instruction.operation instanceof Operation.CaughtException) {
                    start = index + 1;
                } else if (!functions.isEmpty()) {
                    weights.merge(callsOf(functions, unit), weightOf(instruction.operation), Integer::sum);
                }
            }
        }
        // A loop has a mark however light its blocks are, or all its time would count to the code before it.
        if (total(weights) >= (first.isLoopHeader() && stretches.isEmpty() ? 1 : MIN_WEIGHT)) {
            stretches.add(new Stretch(startBlock, start, positionOf(weights)));
        }
        return stretches;
    }

    /** The way on from a loop's test, which is taken about as often as the test, and so needs no mark of its own. */
    static @Nullable Block continuationOf(Block block) {
        Loop loop = block.loop();
        if (loop != null
                && block.terminator() instanceof Terminator.Branch test
                && loop.contains(test.ifTrue()) != loop.contains(test.ifFalse())) {
            return loop.contains(test.ifTrue()) ? test.ifTrue() : test.ifFalse();
        }
        return null;
    }

    private static int total(Map<List<Target>, Integer> weights) {
        return weights.values().stream().mapToInt(Integer::intValue).sum();
    }

    private static Position positionOf(Map<List<Target>, Integer> weights) {
        List<Position.Share> shares = new ArrayList<>();
        weights.forEach((calls, weight) -> shares.add(new Position.Share(calls, weights.size() == 1 ? 1 : weight)));
        return new Position(List.copyOf(shares), true);
    }

    /** Outermost first. A function that calls itself is there once, which saves the marks between its levels. */
    private static List<Target> callsOf(List<Object> innermostFirst, Target unit) {
        List<Target> calls = new ArrayList<>(List.of(unit));
        for (int i = innermostFirst.size() - 1; i >= 0; i--) {
            if (innermostFirst.get(i) != calls.get(calls.size() - 1)) {
                calls.add((Target) innermostFirst.get(i));
            }
        }
        return List.copyOf(calls);
    }

    private static int weightOf(Operation operation) {
        if (operation instanceof Operation.Arithmetic arithmetic) {
            return switch (arithmetic.operator()) {
                case IDIV, LDIV, FDIV, DDIV, IREM, LREM, FREM, DREM -> DIVISION_WEIGHT;
                default -> 1;
            };
        } else if (operation instanceof Operation.NewObject
                || operation instanceof Operation.NewArray
                || operation instanceof Operation.Box) {
            return ALLOCATION_WEIGHT;
        }
        boolean accessesMemory = operation instanceof Operation.LoadField
                || operation instanceof Operation.LoadElement
                || operation instanceof Operation.Effect;
        return accessesMemory ? MEMORY_WEIGHT : 1;
    }
}
