package dev.praline.evaluator.jvm;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the locals that are live before each instruction. */
final class Liveness {
    private Liveness() {}

    static BitSet[] analyze(MethodCode code, List<CodeBlock> blocks) {
        BitSet[] live = new BitSet[code.size()];
        Arrays.fill(live, new BitSet());
        // Handlers that only a failed implicit check reaches are no blocks, so keep whatever they might read.
        BitSet allLocals = new BitSet();
        allLocals.set(0, code.node().maxLocals);
        for (Handler handler : code.handlers()) {
            live[handler.target()] = allLocals;
        }
        for (CodeBlock block : blocks) {
            live[block.start] = new BitSet();
        }
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int i = blocks.size() - 1; i >= 0; i--) {
                CodeBlock block = blocks.get(i);
                BitSet before = live[block.start];
                flowThrough(code, block, live);
                changed |= !before.equals(live[block.start]);
            }
        }
        return live;
    }

    private static void flowThrough(MethodCode code, CodeBlock block, BitSet[] live) {
        BitSet current = new BitSet();
        for (CodeBlock successor : block.successors) {
            current.or(live[successor.start]);
        }
        for (int index = block.end - 1; index >= block.start; index--) {
            AbstractInsnNode instruction = code.instruction(index);
            current = (BitSet) current.clone();
            if (instruction instanceof VarInsnNode access) {
                current.set(access.var, access.getOpcode() <= Opcodes.ALOAD);
            } else if (instruction instanceof IincInsnNode increment) {
                current.set(increment.var);
            }
            for (Handler handler : code.handlers()) {
                if (handler.covers(index)) {
                    current.or(live[handler.target()]);
                }
            }
            live[index] = current;
        }
    }
}
