package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.CodeLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Evaluates a loop: unrolled if the method asks for that, and otherwise again and again until its header is stable. */
final class LoopEvaluator {
    /** Unrolling stops when this many iterations could not tell whether they were the last. */
    private static final int MAX_UNDECIDED_ITERATIONS = 8;

    private static final int MAX_UNROLLED_ITERATIONS = 100_000;

    /** The instructions of an iteration that is worth having twice. */
    private static final int MAX_PEELED_SIZE = 250;

    private final MethodEvaluator method;
    private final CodeLoop loop;

    LoopEvaluator(MethodEvaluator method, CodeLoop loop) {
        this.method = method;
        this.loop = loop;
    }

    void run(Path entry) {
        Path rest = entry.evaluation.dialect.unrollsLoops(method.activation.code) ? unroll(entry) : entry;
        if (rest != null) {
            iterate(rest);
        }
    }

    /** Returns the path into the iterations that could not be unrolled, if there are any. */
    private @Nullable Path unroll(Path entry) {
        Path path = entry;
        int undecided = 0;
        for (int done = 0; path != null && done < MAX_UNROLLED_ITERATIONS; done++) {
            if (undecided == MAX_UNDECIDED_ITERATIONS || path.evaluation.isOverBudget()) {
                break;
            }
            List<Value> before = constantsOf(path);
            path = runOnce(path);
            if (method.mayHaveEnded(loop) || (path != null && isStuck(before, path))) {
                undecided++;
            }
        }
        return path;
    }

    /** Whether the iteration forked and changed no constant, so that the next one would do just the same. */
    private boolean isStuck(List<Value> before, Path path) {
        return method.forkedIn(loop) && before.equals(constantsOf(path));
    }

    private static List<Value> constantsOf(Path path) {
        List<Value> constants = new ArrayList<>();
        for (Value local : path.frame.locals) {
            if (local instanceof Constant) {
                constants.add(local);
            }
        }
        return constants;
    }

    private @Nullable Path runOnce(Path path) {
        List<Path> backEdges = method.runIteration(loop, path);
        return backEdges.isEmpty() ? null : Merger.merge(backEdges, loop.header.start);
    }

    private void iterate(Path first) {
        Evaluation evaluation = first.evaluation;
        Widening.Key key = new Widening.Key(loop, method.activation.context);
        evaluation.widenings.putIfAbsent(key, new Widening());
        Widening widening = Objects.requireNonNull(evaluation.widenings.get(key));

        Path entry = widening.peeled ? runOnce(first) : first;
        while (entry != null) {
            MethodEvaluator.Checkpoint checkpoint = method.checkpoint(evaluation);
            LoopHeader header = LoopHeader.enter(entry, widening, loop.header.start);
            Block block = header.start().block;
            boolean stable = true;
            for (Path backEdge : method.runIteration(loop, header.start())) {
                stable &= header.close(backEdge, block);
            }
            if (stable) {
                return;
            }
            boolean peel = header.wouldGainByPeeling()
                    && !widening.peeled
                    && evaluation.size - checkpoint.size() <= MAX_PEELED_SIZE;
            method.rollBack(checkpoint, evaluation);
            if (peel) {
                widening.peeled = true;
                widening.forgetParts();
                entry = runOnce(entry);
            }
        }
    }
}
