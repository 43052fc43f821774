package dev.praline.evaluator.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Derives the order of blocks and their relations from their terminators. Nothing here recurses over the graph. */
final class ControlFlow {
    /** A loop runs this often for each entry, for want of a count. */
    private static final double ITERATIONS = 10;

    private static final double EXCEPTION_PROBABILITY = 0.0001;

    private ControlFlow() {}

    static List<Block> analyze(Block entry) {
        List<Block> blocks = reversePostorder(entry);
        number(blocks);
        if (findLoops(blocks)) {
            blocks = withAdjacentLoops(blocks);
            number(blocks);
        }
        for (Block block : blocks) {
            findDominatorAndFrequency(block);
        }
        return blocks;
    }

    private static List<Block> reversePostorder(Block entry) {
        List<Block> order = new ArrayList<>();
        Map<Block, Integer> unvisitedSuccessors = new IdentityHashMap<>();
        Deque<Block> path = new ArrayDeque<>();
        path.push(entry);
        while (!path.isEmpty()) {
            Block block = path.element();
            List<Block> successors = block.terminator().successors();
            int next = unvisitedSuccessors.getOrDefault(block, successors.size()) - 1;
            unvisitedSuccessors.put(block, next);
            if (next < 0) {
                block.loop = null;
                order.add(path.pop());
            } else if (!unvisitedSuccessors.containsKey(successors.get(next))) {
                path.push(successors.get(next));
            }
        }
        Collections.reverse(order);
        return order;
    }

    private static void number(List<Block> blocks) {
        for (int i = 0; i < blocks.size(); i++) {
            blocks.get(i).index = i;
            blocks.get(i).predecessors.clear();
        }
        for (Block block : blocks) {
            for (Block successor : block.terminator().successors()) {
                successor.predecessors.add(block);
            }
        }
    }

    /** Inner headers come later, so going backwards finds inner loops first. */
    private static boolean findLoops(List<Block> blocks) {
        boolean found = false;
        Deque<Block> pending = new ArrayDeque<>();
        for (int i = blocks.size() - 1; i >= 0; i--) {
            Block header = blocks.get(i);
            for (Block predecessor : header.predecessors) {
                if (predecessor.index >= header.index) {
                    pending.push(predecessor);
                }
            }
            if (pending.isEmpty()) {
                continue;
            }
            found = true;
            Loop loop = new Loop(header);
            header.loop = loop;
            while (!pending.isEmpty()) {
                Block block = pending.pop();
                Loop outermost = block.loop;
                if (outermost == null) {
                    block.loop = loop;
                    pending.addAll(block.predecessors);
                    continue;
                }
                while (outermost.parent != null) {
                    outermost = outermost.parent;
                }
                if (outermost != loop) {
                    outermost.parent = loop;
                    pending.addAll(outermost.header().predecessors);
                }
            }
        }
        return found;
    }

    /** Moves each loop's blocks up to its header, which keeps every forward edge going forward. */
    private static List<Block> withAdjacentLoops(List<Block> blocks) {
        Map<@Nullable Loop, List<Block>> members = new HashMap<>();
        members.put(null, new ArrayList<>());
        for (Block block : blocks) {
            Loop loop = block.loop;
            if (loop != null && block.isLoopHeader()) {
                members.put(loop, new ArrayList<>());
                loop = loop.parent;
            }
            Objects.requireNonNull(members.get(loop)).add(block);
        }
        List<Block> order = new ArrayList<>();
        append(null, members, order);
        return order;
    }

    private static void append(@Nullable Loop loop, Map<@Nullable Loop, List<Block>> members, List<Block> order) {
        for (Block block : Objects.requireNonNull(members.get(loop))) {
            order.add(block);
            if (block.isLoopHeader()) {
                append(block.loop, members, order);
            }
        }
    }

    private static void findDominatorAndFrequency(Block block) {
        Block dominator = null;
        double frequency = block.index == 0 ? 1 : 0;
        for (Block predecessor : block.predecessors) {
            if (predecessor.index < block.index) {
                dominator = dominator == null ? predecessor : commonDominator(dominator, predecessor);
                double leaving = predecessor.loop != null && !predecessor.loop.contains(block)
                        ? predecessor.loop.header().frequency / ITERATIONS
                        : Double.MAX_VALUE;
                double taken = predecessor.frequency * probability(predecessor.terminator(), block);
                frequency += Math.min(taken, leaving);
            }
        }
        block.dominator = dominator;
        block.frequency = block.isLoopHeader() ? frequency * ITERATIONS : frequency;
    }

    private static Block commonDominator(Block first, Block second) {
        Block a = first;
        Block b = second;
        while (a != b) {
            if (a.index > b.index) {
                a = Objects.requireNonNull(a.dominator);
            } else {
                b = Objects.requireNonNull(b.dominator);
            }
        }
        return a;
    }

    private static double probability(Terminator terminator, Block successor) {
        if (terminator instanceof Terminator.Branch branch) {
            return successor == branch.ifTrue() ? branch.probability() : 1 - branch.probability();
        } else if (terminator instanceof Terminator.Catch edge) {
            return successor == edge.handler() ? EXCEPTION_PROBABILITY : 1;
        }
        return 1.0 / terminator.successors().size();
    }
}
