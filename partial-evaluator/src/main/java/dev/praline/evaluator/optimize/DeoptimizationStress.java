package dev.praline.evaluator.optimize;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes a graph leave for the interpreter where it has no need to. Every state that a check could resume in gets a
 * guard that fails every so many times, so that tests run the rebuilding of frames everywhere.
 */
public final class DeoptimizationStress {
    private static final int MAX_PERIOD = 40;

    private static final Exit EXIT = new Exit() {
        @Override
        public boolean invalidates() {
            return false;
        }

        @Override
        public String describe() {
            return "deoptimization stress";
        }
    };

    private final Graph graph;
    private final Random random;
    private final int[] counters;
    private int used;

    private DeoptimizationStress(Graph graph, long seed) {
        this.graph = graph;
        this.random = new Random(seed);
        this.counters = new int[graph.instructionCount()];
    }

    /** For a graph that has been optimized, as later passes would take the counters' stores for dead. */
    public static void apply(Graph graph, long seed) {
        new DeoptimizationStress(graph, seed).run();
    }

    private void run() {
        Set<FrameState> covered = new HashSet<>();
        for (Block block : graph.blocks()) {
            List<Instruction> original = List.copyOf(block.instructions);
            block.instructions.clear();
            for (Instruction instruction : original) {
                if (instruction.operation instanceof Operation.Check && covered.add(instruction.state)) {
                    // The more states there are, the rarer each leaves, so that the last ones are reached too.
                    appendGuard(block, instruction.state, 2 + random.nextInt(MAX_PERIOD + covered.size()));
                }
                block.instructions.add(instruction);
            }
        }
    }

    private void appendGuard(Block block, @Nullable FrameState state, int period) {
        counters[used] = random.nextInt(period);
        Value array = Constant.reference(counters);
        Value index = Constant.of(used++);
        Value old = append(block, new Operation.LoadElement(int.class), Stamp.INT, array, index);
        Value next = append(block, new Operation.Arithmetic(Operator.IADD), Stamp.INT, old, Constant.ONE);
        Value count = append(block, new Operation.Arithmetic(Operator.IREM), Stamp.INT, next, Constant.of(period));
        append(block, new Operation.StoreElement(int.class), Stamp.VOID, array, index, count);
        Value stays = append(block, new Operation.Compare(Relation.NE), Stamp.BOOLEAN, count, Constant.ZERO);
        append(block, new Operation.Guard(true, EXIT), Stamp.VOID, stays).state = state;
    }

    private Instruction append(Block block, Operation operation, Stamp stamp, Value... inputs) {
        Instruction instruction = graph.newInstruction(operation, stamp, inputs);
        block.instructions.add(instruction);
        return instruction;
    }
}
