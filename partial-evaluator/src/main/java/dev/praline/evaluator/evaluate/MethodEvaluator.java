package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.CodeBlock;
import dev.praline.evaluator.jvm.CodeLoop;
import dev.praline.evaluator.jvm.Handler;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.evaluator.jvm.MethodFlow;
import java.lang.reflect.Member;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Takes paths through one activation. Each block waits for all the paths that lead to it, which block order
 * guarantees, and is then evaluated for their merge.
 */
final class MethodEvaluator {
    private static final Path[] NO_PATHS = {};

    /** Paths that wait at one point. A list is never changed, so a copy of the array of them is a checkpoint. */
    private record Waiting(Path path, @Nullable Waiting earlier) {}

    /** What an attempt at a loop changes, and must give back if it is abandoned. */
    record Checkpoint(@Nullable Waiting[] waiting, int size, int inlinedWeight) {}

    final Activation activation;
    private final MethodCode code;
    private final MethodFlow flow;
    private final List<CodeBlock> blocks;
    private final int returns;

    /** By block order, and then those that returned and those that threw. */
    private @Nullable Waiting[] waiting;

    /** The blocks that forked a path in the current iteration, by order. */
    private final BitSet undecided = new BitSet();

    /** The blocks that sent a path out of their loop in the current iteration, by order. */
    private final BitSet leaving = new BitSet();

    private @Nullable CodeBlock running;

    MethodEvaluator(Activation activation) {
        this.activation = activation;
        code = activation.code;
        flow = code.flow();
        blocks = flow.blocks();
        returns = blocks.size();
        waiting = new Waiting[returns + 2];
    }

    void run(Path entry) {
        goTo(entry, 0);
        runBlocks(null, 0);
    }

    /** The paths that returned. They are not merged, as the caller often tests the result at once. */
    Path[] returned() {
        return take(returns);
    }

    Path[] thrown() {
        return take(returns + 1);
    }

    void goTo(Path path, int index) {
        CodeBlock target = flow.blockAt(index);
        CodeLoop loop = running == null ? null : running.loop();
        if (loop != null && loop.test() == running && !loop.contains(target)) {
            leaving.set(loop.test().order());
        }
        park(path, target.order());
    }

    private void park(Path path, int position) {
        waiting[position] = new Waiting(path, waiting[position]);
    }

    /** The paths at a position, in their order of arrival. At the header of a running loop, they are its back edges. */
    Path[] take(int position) {
        int count = 0;
        for (Waiting next = waiting[position]; next != null; next = next.earlier) {
            count++;
        }
        Path[] paths = count == 0 ? NO_PATHS : new Path[count];
        for (Waiting next = waiting[position]; next != null; next = next.earlier) {
            paths[--count] = next.path;
        }
        waiting[position] = null;
        return paths;
    }

    Checkpoint checkpoint(Evaluation evaluation) {
        return new Checkpoint(waiting.clone(), evaluation.size, evaluation.inlinedWeight);
    }

    void rollBack(Checkpoint checkpoint, Evaluation evaluation) {
        waiting = checkpoint.waiting.clone();
        evaluation.size = checkpoint.size;
        evaluation.inlinedWeight = checkpoint.inlinedWeight;
    }

    /** Evaluates one iteration, and returns the paths that come back to the header. */
    List<Path> runIteration(CodeLoop loop, Path path) {
        loop.removeBlocksFrom(undecided);
        loop.removeBlocksFrom(leaving);
        runBlock(loop.header, path);
        runBlocks(loop, loop.header.order() + 1);
        return List.of(take(loop.header.order()));
    }

    /** Whether the loop's test forked in the last iteration, or let out one of the paths that an earlier fork made. */
    boolean mayHaveEnded(CodeLoop loop) {
        return undecided.get(loop.test().order()) || leaving.get(loop.test().order());
    }

    boolean forkedIn(CodeLoop loop) {
        return loop.containsAnyOf(undecided);
    }

    private void runBlocks(@Nullable CodeLoop region, int first) {
        for (int order = first; order < returns; order++) {
            Waiting last = waiting[order];
            if (last == null) {
                continue;
            }
            CodeBlock block = blocks.get(order);
            CodeLoop loop = block.loop();
            if (loop == region && last.earlier == null) {
                waiting[order] = null;
                runBlock(block, last.path);
            } else if (loop == region) {
                for (Path path : Merger.mergeAlike(List.of(take(order)), block)) {
                    runBlock(block, path);
                }
            } else if (loop != null && loop.header == block && loop.parent() == region) {
                new LoopEvaluator(this, loop).run(Merger.merge(List.of(take(order)), block.start));
            }
        }
    }

    private void runBlock(CodeBlock block, Path path) {
        running = block;
        int end = block.end();
        path.evaluation.steps += end - block.start;
        for (int index = block.start; index < end; index++) {
            path.frame.index = index;
            boolean goesOn = code.opcode(index) < Opcodes.IFEQ
                    ? Instructions.evaluate(path, code, index)
                    : step(path, block, index);
            if (!goesOn) {
                return;
            }
        }
        goTo(path, end);
    }

    /** Returns whether the path goes on with the next instruction, and has not been ended or sent elsewhere. */
    private boolean step(Path path, CodeBlock block, int index) {
        int opcode = code.opcode(index);
        if (opcode <= Opcodes.GOTO || opcode >= Opcodes.IFNULL) {
            noteFork(block, Branches.jump(this, path, index));
        } else if (opcode <= Opcodes.LOOKUPSWITCH) {
            noteFork(block, Branches.choose(this, path, index));
        } else if (opcode <= Opcodes.RETURN) {
            path.leaveWith(opcode == Opcodes.RETURN ? null : path.frame.pop());
            park(path, returns);
        } else if (opcode == Opcodes.ATHROW) {
            Value exception = path.pop();
            if (path.checkNotNull(exception, index)) {
                dispatch(path, exception, index);
            }
        } else if (opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKEDYNAMIC) {
            return link(path, opcode, index) && new Invocation(this, path, index).evaluate();
        } else {
            return (opcode == Opcodes.ARRAYLENGTH || link(path, opcode, index))
                    && Instructions.evaluateOnObjects(path, code, index);
        }
        return false;
    }

    private void noteFork(CodeBlock block, boolean forked) {
        if (block.loop() != null) {
            undecided.set(block.order(), forked);
        }
    }

    /** An instruction that names something missing is left to the interpreter, which throws the error. */
    private boolean link(Path path, int opcode, int index) {
        try {
            Object linked = code.linked(index);
            if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC || opcode == Opcodes.INVOKESTATIC) {
                path.evaluation.constants.initialize(((Member) linked).getDeclaringClass());
            } else if (opcode == Opcodes.NEW) {
                path.evaluation.constants.initialize((Class<?>) linked);
            }
            return true;
        } catch (LinkageError e) {
            path.deoptimize(Departure.keepingCode(e.toString(), path.place(index)));
            return false;
        }
    }

    /** Sends a path to the handlers of an exception that the instruction threw, or out of the method. */
    void dispatch(Path path, Value exception, int index) {
        Path rest = path;
        rest.frame.depth = 0;
        for (Handler handler : code.handlers()) {
            if (handler.covers(index)) {
                Branches.Fork fork = Branches.fork(rest, Conditions.instanceOf(rest, exception, handler.type(), false));
                if (fork.ifTrue() != null) {
                    fork.ifTrue().frame.push(exception);
                    goTo(fork.ifTrue(), handler.target());
                }
                if (fork.ifFalse() == null) {
                    return;
                }
                rest = fork.ifFalse();
            }
        }
        rest.leaveWith(exception);
        park(rest, returns + 1);
    }
}
