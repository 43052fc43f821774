package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Terminator;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A block, or a part of a long one: what is never split between methods. */
final class Segment {
    final Block block;
    final List<Instruction> instructions;
    final boolean startsBlock;

    /** Null if the block goes on in the one successor. */
    final @Nullable Terminator terminator;

    /** In the order of the terminator's successors. */
    final List<Segment> successors = new ArrayList<>();

    /** The position among all segments of the unit, which is also the number by which a piece is entered here. */
    int index;

    // The rest matters only in a split unit.

    /** Whether it is a short dead end, such as an exit, that belongs with the segment before it. */
    boolean attached;

    /** For a loop header, the index after the loop's last segment. Otherwise 0. */
    int loopEnd;

    int estimatedBytes;
    int piece;

    /** Whether control may come here from outside the piece, with nothing in the locals. */
    boolean entry;

    /** The index of the nearest entry up to here. Only within such a region do values stay in locals. */
    int region;

    Segment(Block block, int from, int to) {
        this.block = block;
        this.instructions = block.instructions.subList(from, to);
        this.startsBlock = from == 0;
        this.terminator = to == block.instructions.size() ? block.terminator() : null;
    }

    List<Phi> phis() {
        return startsBlock ? block.phis : List.of();
    }

    boolean isLoopHeader() {
        return startsBlock && block.isLoopHeader();
    }

    /** The type of the exception with which the segment starts, or null if it is no handler. */
    @Nullable
    Class<?> caughtType() {
        if (startsBlock
                && block.predecessors().size() == 1
                && block.predecessors().get(0).terminator() instanceof Terminator.Catch edge
                && edge.handler() == block) {
            return edge.type();
        }
        return null;
    }
}
