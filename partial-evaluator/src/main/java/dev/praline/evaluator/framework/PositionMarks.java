package dev.praline.evaluator.framework;

import dev.praline.evaluator.evaluate.Origins;
import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.internal.runtime.Position;
import dev.praline.internal.runtime.PositionStack;
import dev.praline.internal.runtime.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a finished graph say where it is, for the profiler: one store before each {@link Stretch}, unless the slot
 * already has that position on every path. Coming last, the stores change neither inlining nor any state.
 */
public final class PositionMarks {
    // No position has either number.
    private static final int UNREACHED = 0;
    private static final int VARYING = Integer.MAX_VALUE;

    private record Mark(int index, int position) {}

    private final Graph graph;
    private final PositionStack stack;
    private final List<List<Mark>> marksByBlock = new ArrayList<>();

    private PositionMarks(Graph graph, PositionStack stack) {
        this.graph = graph;
        this.stack = stack;
    }

    /** For a graph of {@link Target#runSampled} that has been optimized. */
    public static void insert(Graph graph, Origins origins, Target target, PositionStack stack) {
        new PositionMarks(graph, stack).run(origins, target);
    }

    private void run(Origins origins, Target target) {
        // Only checks come before the push, so it is in the entry block, unless the unit does nothing but deoptimize.
        Instruction push = findPush();
        if (push == null) {
            return;
        }
        int pushIndex = graph.entry().instructions.indexOf(push);
        graph.blocks().forEach(block -> marksByBlock.add(new ArrayList<>()));
        mark(graph.entry(), pushIndex, Position.in(List.of(target), true));
        for (Block block : graph.blocks()) {
            Block before = block == graph.entry() ? null : block.predecessors().get(0);
            if (before != null && Stretch.continuationOf(before) == block) {
                continue;
            }
            List<Stretch> stretches = Stretch.split(block, before == null ? pushIndex + 1 : 0, origins, target);
            stretches.forEach(stretch -> mark(stretch.block(), stretch.start(), stretch.position()));
            if (before != null && block.isLoopHeader() && !stretches.isEmpty()) {
                // Then a loop that stays in one position needs no store of its own.
                mark(before, before.instructions.size(), stretches.get(0).position());
            }
        }
        int[] onEntry = positionsOnEntry();
        for (Block block : graph.blocks()) {
            store(block, onEntry[block.index()], push.inputs[2]);
        }
    }

    private void mark(Block block, int index, Position position) {
        marksByBlock.get(block.index()).add(new Mark(index, stack.numberOf(position)));
    }

    private @Nullable Instruction findPush() {
        for (Instruction instruction : graph.entry().instructions) {
            if (instruction.operation instanceof Operation.StoreElement
                    && instruction.inputs[0].equals(Constant.reference(stack.slots))) {
                return instruction;
            }
        }
        return null;
    }

    private int[] positionsOnEntry() {
        int[] onEntry = new int[marksByBlock.size()];
        int[] before;
        do {
            before = onEntry.clone();
            for (Block block : graph.blocks()) {
                List<Mark> marks = marksByBlock.get(block.index());
                int onExit = marks.isEmpty()
                        ? onEntry[block.index()]
                        : marks.get(marks.size() - 1).position();
                for (Block successor : block.terminator().successors()) {
                    int known = onEntry[successor.index()];
                    onEntry[successor.index()] = known == UNREACHED || known == onExit ? onExit : VARYING;
                }
            }
        } while (!Arrays.equals(before, onEntry));
        return onEntry;
    }

    private void store(Block block, int onEntry, Value slot) {
        int current = onEntry;
        int inserted = 0;
        for (Mark mark : marksByBlock.get(block.index())) {
            if (mark.position() != current) {
                current = mark.position();
                Operation store = new Operation.StoreElement(int.class);
                Value[] inputs = {Constant.reference(stack.slots), slot, Constant.of(current)};
                block.instructions.add(mark.index() + inserted++, graph.newInstruction(store, Stamp.VOID, inputs));
            }
        }
    }
}
