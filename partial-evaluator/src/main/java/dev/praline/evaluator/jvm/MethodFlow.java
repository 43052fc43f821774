package dev.praline.evaluator.jvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** The blocks, loops and live locals of a method. */
public final class MethodFlow {
    private static final int LIGHT_BLOCK_SIZE = 12;

    /** These are final, so no call of their methods is ever inlined. */
    private static final Set<String> BOXES = Set.of(
            "java/lang/Boolean",
            "java/lang/Byte",
            "java/lang/Character",
            "java/lang/Short",
            "java/lang/Integer",
            "java/lang/Long",
            "java/lang/Float",
            "java/lang/Double");

    private final MethodCode code;
    private final @Nullable CodeBlock[] starts;
    private final List<CodeBlock> blocks = new ArrayList<>();
    private final boolean reducible;
    private final BitSet[] live;

    MethodFlow(MethodCode code) {
        this.code = code;
        this.starts = new CodeBlock[code.size()];
        markStarts();
        visit(blockAt(0));
        Collections.reverse(blocks);
        for (int i = 0; i < blocks.size(); i++) {
            blocks.get(i).order = i;
        }
        reducible = findLoops();
        live = Liveness.analyze(code, blocks);
    }

    /** The reachable blocks. Every edge but a loop's back edge goes forward. */
    public List<CodeBlock> blocks() {
        return blocks;
    }

    public CodeBlock blockAt(int start) {
        return Objects.requireNonNull(starts[start]);
    }

    /** Whether every loop is entered through its header alone. */
    public boolean isReducible() {
        return reducible;
    }

    /** Whether the local may be read at or after the instruction, in a handler too, before it is written. */
    public boolean isLive(int index, int local) {
        return live[index].get(local);
    }

    /** Whether the instruction is a call of {@code valueOf} or of an unboxing method on a box class. */
    private static boolean boxesOrUnboxes(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && BOXES.contains(call.owner)
                && (call.name.equals("valueOf") || call.name.endsWith("Value"));
    }

    private static boolean isLight(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return opcode <= Opcodes.ALOAD
                || (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE)
                || OperandStack.rearranges(opcode)
                || (opcode >= Opcodes.IFEQ && opcode <= Opcodes.GETSTATIC)
                || opcode == Opcodes.ATHROW
                || opcode == Opcodes.CHECKCAST
                || opcode == Opcodes.INSTANCEOF
                || opcode == Opcodes.IFNULL
                || opcode == Opcodes.IFNONNULL
                || boxesOrUnboxes(instruction);
    }

    private void markStarts() {
        mark(0);
        for (Handler handler : code.handlers()) {
            mark(handler.target());
        }
        for (int index = 0; index < code.size(); index++) {
            AbstractInsnNode instruction = code.instruction(index);
            List<LabelNode> targets = targets(instruction);
            for (LabelNode target : targets) {
                mark(code.indexOf(target));
            }
            if (!targets.isEmpty() || !fallsThrough(instruction)) {
                mark(index + 1);
            } else if (instruction instanceof MethodInsnNode && !boxesOrUnboxes(instruction)) {
                // A call is a block of its own, as it may come back on several paths.
                mark(index);
                mark(index + 1);
            }
        }
    }

    private void mark(int index) {
        if (index < starts.length && starts[index] == null) {
            starts[index] = new CodeBlock(index);
        }
    }

    private void visit(CodeBlock block) {
        int index = block.start;
        AbstractInsnNode last;
        do {
            last = code.instruction(index);
            block.light &= isLight(last) && index - block.start < LIGHT_BLOCK_SIZE;
            if (mayThrow(last.getOpcode())) {
                for (Handler handler : code.handlers()) {
                    if (handler.covers(index) && !block.handlers.contains(blockAt(handler.target()))) {
                        block.handlers.add(blockAt(handler.target()));
                    }
                }
            }
        } while (++index < starts.length && starts[index] == null);
        block.end = index;
        for (LabelNode target : targets(last)) {
            block.successors.add(blockAt(code.indexOf(target)));
        }
        if (fallsThrough(last)) {
            block.successors.add(blockAt(index));
        }
        for (List<CodeBlock> edges : List.of(block.handlers, block.successors)) {
            for (CodeBlock next : edges) {
                next.predecessors.add(block);
                if (next.end == 0) {
                    visit(next);
                }
            }
        }
        blocks.add(block);
    }

    /** Failed implicit checks always deoptimize, so only these instructions lead to a handler in compiled code. */
    private static boolean mayThrow(int opcode) {
        return opcode == Opcodes.ATHROW || (opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKEDYNAMIC);
    }

    private static List<LabelNode> targets(AbstractInsnNode instruction) {
        List<LabelNode> targets = new ArrayList<>();
        if (instruction instanceof JumpInsnNode jump) {
            targets.add(jump.label);
        } else if (instruction instanceof TableSwitchInsnNode table) {
            targets.add(table.dflt);
            targets.addAll(table.labels);
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            targets.add(lookup.dflt);
            targets.addAll(lookup.labels);
        }
        return targets;
    }

    private static boolean fallsThrough(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return opcode != Opcodes.ATHROW && (opcode < Opcodes.GOTO || opcode > Opcodes.RETURN);
    }

    /** Outer headers come first in block order, so an inner loop overwrites its outer one in each block. */
    private boolean findLoops() {
        for (CodeBlock header : blocks) {
            Deque<CodeBlock> pending = new ArrayDeque<>();
            for (CodeBlock predecessor : header.predecessors) {
                if (predecessor.order >= header.order) {
                    pending.push(predecessor);
                }
            }
            if (pending.isEmpty()) {
                continue;
            }
            CodeLoop loop = new CodeLoop(header);
            loop.parent = header.loop;
            loop.blocks.set(header.order);
            int lastStart = header.start;
            while (!pending.isEmpty()) {
                CodeBlock block = pending.pop();
                if (block.order < header.order) {
                    return false;
                }
                if (!loop.contains(block)) {
                    loop.blocks.set(block.order);
                    lastStart = Math.max(lastStart, block.start);
                    pending.addAll(block.predecessors);
                }
            }
            adoptBlocks(loop, lastStart);
            findTest(loop);
        }
        return true;
    }

    private void findTest(CodeLoop loop) {
        for (CodeBlock block : blocks) {
            for (CodeBlock successor : block.successors) {
                if (loop.test == null && loop.contains(block) && !loop.contains(successor)) {
                    loop.test = block;
                }
            }
        }
    }

    private void adoptBlocks(CodeLoop loop, int lastStart) {
        for (CodeBlock block : blocks.subList(loop.header.order, blocks.size())) {
            boolean written = block.start > loop.header.start && block.start < lastStart && block.loop == loop.parent;
            for (CodeBlock predecessor : block.predecessors) {
                // A back edge does not count, as a loop on the way out belongs inside with its header.
                written &=
                        predecessor.order >= block.order ? predecessor.start < lastStart : loop.contains(predecessor);
            }
            if (written || loop.contains(block)) {
                loop.blocks.set(block.order);
                block.loop = loop;
            }
        }
    }
}
