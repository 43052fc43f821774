package dev.praline.evaluator.optimize;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where one value is checked for ever narrower classes, makes the narrowest check first and drops the others. The checks
 * resume in the same state, so whichever failed, the interpreter would go on from there.
 */
final class TypeGuards {
    private TypeGuards() {}

    static void strengthen(Graph graph) {
        for (Block block : graph.blocks()) {
            Map<Value, Instruction> firstGuards = new HashMap<>();
            Map<Instruction, Instruction> narrowerTests = new HashMap<>();
            List<Instruction> kept = new ArrayList<>();
            for (Instruction instruction : block.instructions) {
                Instruction test = typeTestOf(instruction);
                Instruction first = test == null ? null : firstGuards.get(test.inputs[0]);
                if (test != null && first != null && first.state == instruction.state && narrows(test, first)) {
                    first.inputs[0] = graph.newInstruction(test.operation, test.stamp(), test.inputs[0]);
                    narrowerTests.put(first, (Instruction) first.inputs[0]);
                    continue;
                }
                // The failure of a later check may be one that has to discard the code.
                if (test != null
                        && instruction.operation instanceof Operation.Guard guard
                        && guard.exit().invalidates()) {
                    firstGuards.put(test.inputs[0], instruction);
                }
                kept.add(instruction);
            }
            if (!narrowerTests.isEmpty()) {
                rewrite(block, kept, narrowerTests);
            }
        }
    }

    private static void rewrite(Block block, List<Instruction> kept, Map<Instruction, Instruction> testsBefore) {
        block.instructions.clear();
        for (Instruction instruction : kept) {
            Instruction test = testsBefore.get(instruction);
            if (test != null) {
                block.instructions.add(test);
            }
            block.instructions.add(instruction);
        }
    }

    /** The test, if the instruction is a guard that a value is an instance of a class. */
    private static @Nullable Instruction typeTestOf(Instruction instruction) {
        return instruction.operation instanceof Operation.Guard guard
                        && guard.expected()
                        && instruction.inputs[0] instanceof Instruction test
                        && test.operation instanceof Operation.InstanceOf
                ? test
                : null;
    }

    private static boolean narrows(Instruction test, Instruction guard) {
        Operation.InstanceOf wide = (Operation.InstanceOf) ((Instruction) guard.inputs[0]).operation;
        return !wide.exact() && wide.type().isAssignableFrom(((Operation.InstanceOf) test.operation).type());
    }
}
