package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Loop;
import java.util.ArrayList;
import java.util.List;

/** Lays a graph out as segments, in an order where only back edges go backwards. */
final class Segments {
    /** Short enough for a method even if every operand is in the spill area and every instruction has an exit. */
    private static final int MAX_ESTIMATED_BYTES = 300;

    private static final int MAX_ATTACHED_INSTRUCTIONS = 16;

    private final List<Segment> segments = new ArrayList<>();
    private final Segment[] firstOfBlock;

    private Segments(Graph graph) {
        firstOfBlock = new Segment[graph.blocks().size()];
    }

    /** One segment for each block. */
    static List<Segment> whole(Graph graph) {
        Segments layout = new Segments(graph);
        for (Block block : graph.blocks()) {
            layout.add(new Segment(block, 0, block.instructions.size()));
        }
        return layout.connect();
    }

    /** Short segments with estimated sizes, and with each dead end next to the block that leads to it. */
    static List<Segment> cut(Graph graph) {
        Segments layout = new Segments(graph);
        for (Block block : graph.blocks()) {
            if (isShortDeadEnd(block)) {
                continue;
            }
            layout.addInParts(block, false);
            for (Block successor : block.terminator().successors()) {
                if (isShortDeadEnd(successor)) {
                    layout.addInParts(successor, true);
                }
            }
            for (Loop loop = block.loop(); loop != null; loop = loop.parent()) {
                layout.firstOfBlock[loop.header().index()].loopEnd = layout.segments.size();
            }
        }
        return layout.connect();
    }

    private static boolean isShortDeadEnd(Block block) {
        return block.predecessors().size() == 1
                && block.instructions.size() <= MAX_ATTACHED_INSTRUCTIONS
                && block.terminator().successors().isEmpty();
    }

    private void addInParts(Block block, boolean attached) {
        int count = block.instructions.size();
        int from = 0;
        do {
            int to = from;
            int bytes = 0;
            FrameState state = null;
            for (; to < count && bytes < MAX_ESTIMATED_BYTES; to++) {
                Instruction instruction = block.instructions.get(to);
                FrameState resumed = Operands.resumedState(instruction);
                bytes += SizeEstimate.of(instruction, resumed != null && resumed != state);
                state = resumed == null ? state : resumed;
            }
            Segment segment = new Segment(block, from, to);
            segment.attached = attached;
            segment.estimatedBytes = bytes + (to == count ? SizeEstimate.of(block.terminator()) : 0);
            add(segment);
            from = to;
        } while (from < count);
    }

    private void add(Segment segment) {
        segment.index = segments.size();
        segments.add(segment);
        if (segment.startsBlock) {
            firstOfBlock[segment.block.index()] = segment;
        }
    }

    private List<Segment> connect() {
        for (Segment segment : segments) {
            if (segment.terminator == null) {
                segment.successors.add(segments.get(segment.index + 1));
            } else {
                for (Block successor : segment.terminator.successors()) {
                    segment.successors.add(firstOfBlock[successor.index()]);
                }
            }
        }
        return segments;
    }
}
