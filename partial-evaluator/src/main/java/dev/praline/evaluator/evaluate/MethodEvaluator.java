package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.CodeBlock;
import dev.praline.evaluator.jvm.CodeLoop;
import dev.praline.evaluator.jvm.Handler;
import dev.praline.evaluator.jvm.Members;
import dev.praline.evaluator.jvm.MethodCode;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Takes paths through one activation. Each block waits for all the paths that lead to it, which block order
 * guarantees, and is then evaluated for their merge.
 */
final class MethodEvaluator {
    /** Paths that wait at one point. A list is never changed, so a copy of the array of them is a checkpoint. */
    private record Waiting(Path path, @Nullable Waiting earlier) {}

    /** What an attempt at a loop changes, and must give back if it is abandoned. */
    record Checkpoint(@Nullable Waiting[] waiting, int size, int inlinedWeight) {}

    final Activation activation;
    private final MethodCode code;
    private final List<CodeBlock> blocks;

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
        blocks = code.flow().blocks();
        waiting = new Waiting[blocks.size() + 2];
    }

    void run(Path entry) {
        goTo(entry, 0);
        runBlocks(null, 0);
    }

    /** The paths that returned. They are not merged, as the caller often tests the result at once. */
    List<Path> returned() {
        return take(blocks.size());
    }

    List<Path> thrown() {
        return take(blocks.size() + 1);
    }

    void goTo(Path path, int index) {
        CodeBlock target = code.flow().blockAt(index);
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
    List<Path> take(int position) {
        List<Path> paths = new ArrayList<>();
        for (Waiting next = waiting[position]; next != null; next = next.earlier) {
            paths.add(next.path);
        }
        waiting[position] = null;
        Collections.reverse(paths);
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
        return take(loop.header.order());
    }

    /** Whether the loop's test forked in the last iteration, or let out one of the paths that an earlier fork made. */
    boolean mayHaveEnded(CodeLoop loop) {
        return undecided.get(loop.test().order()) || leaving.get(loop.test().order());
    }

    boolean forkedIn(CodeLoop loop) {
        return loop.containsAnyOf(undecided);
    }

    private void runBlocks(@Nullable CodeLoop region, int first) {
        for (int order = first; order < blocks.size(); order++) {
            CodeBlock block = blocks.get(order);
            CodeLoop loop = block.loop();
            if (waiting[order] == null) {
                continue;
            }
            if (loop == region) {
                for (Path path : Merger.mergeAlike(take(order), block)) {
                    runBlock(block, path);
                }
            } else if (loop != null && loop.header == block && loop.parent() == region) {
                new LoopEvaluator(this, loop).run(Merger.merge(take(order), block.start));
            }
        }
    }

    private void runBlock(CodeBlock block, Path path) {
        running = block;
        path.evaluation.steps += block.end() - block.start;
        for (int index = block.start; index < block.end(); index++) {
            if (!step(path, block, index)) {
                return;
            }
        }
        goTo(path, block.end());
    }

    /** Returns whether the path goes on with the next instruction, and has not been ended or sent elsewhere. */
    private boolean step(Path path, CodeBlock block, int index) {
        AbstractInsnNode instruction = code.instruction(index);
        int opcode = instruction.getOpcode();
        path.frame.index = index;
        if (!link(path, instruction, index)) {
            return false;
        } else if (instruction instanceof MethodInsnNode || instruction instanceof InvokeDynamicInsnNode) {
            return new Invocation(this, path, index).evaluate();
        } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            path.leaveWith(opcode == Opcodes.RETURN ? null : path.frame.pop());
            park(path, blocks.size());
        } else if (opcode == Opcodes.ATHROW) {
            Value exception = path.pop();
            if (path.checkNotNull(exception, index)) {
                dispatch(path, exception, index);
            }
        } else if (instruction instanceof JumpInsnNode jump) {
            undecided.set(block.order(), Branches.jump(this, path, jump, index));
        } else if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
            undecided.set(block.order(), Branches.choose(this, path, index));
        } else {
            return Instructions.evaluate(path, code, index);
        }
        return false;
    }

    /** An instruction that names something missing is left to the interpreter, which throws the error. */
    private boolean link(Path path, AbstractInsnNode instruction, int index) {
        if (instruction instanceof FieldInsnNode
                || instruction instanceof MethodInsnNode
                || instruction instanceof TypeInsnNode
                || instruction instanceof InvokeDynamicInsnNode) {
            try {
                Object linked = code.linked(index);
                if (linked instanceof Member member && Members.isStatic(member)) {
                    path.evaluation.constants.initialize(member.getDeclaringClass());
                } else if (instruction.getOpcode() == Opcodes.NEW) {
                    path.evaluation.constants.initialize((Class<?>) linked);
                }
            } catch (LinkageError e) {
                path.deoptimize(Departure.keepingCode(e.toString(), path.place(index)));
                return false;
            }
        }
        return true;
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
        park(rest, blocks.size() + 1);
    }
}
