package dev.praline.evaluator.resume;

import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.HiddenClass;
import dev.praline.evaluator.emit.TypeOperations;
import dev.praline.evaluator.jvm.Handler;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.MethodCode;
import java.lang.invoke.MethodType;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Copies a method into a hidden class, with a prologue that fills the locals and jumps to a loop header. The copy has
 * none of the method's rights and may not see its classes, so every reference in it is an {@code Object}, and
 * {@link ErasedInstructions} replaces whatever needs more. Unlike a nestmate, that works across modules and loaders.
 */
final class ContinuationWriter {
    private static final MethodType ENTRY = MethodType.methodType(Object.class, long[].class, Object[].class);

    /** The method's own locals come after those of {@link Continuation#run}. */
    private static final int FIRST_LOCAL = 3;

    private final MethodCode method;
    private final HiddenClass owner;
    private final Assembler code;
    private final ErasedInstructions erased;
    private final Label[] labels;

    ContinuationWriter(MethodCode method) {
        this.method = method;
        owner = HiddenClass.withErasedFrames(method.toString(), Continuation.class);
        code = owner.instanceMethod("run", ENTRY);
        erased = new ErasedInstructions(method, owner, code);
        labels = new Label[method.size() + 1];
        for (int index = 0; index < labels.length; index++) {
            labels[index] = new Label();
        }
    }

    /** Any activation at the header will do. Live slots have one kind there, and dead ones do no harm. */
    Continuation write(Activation frame) {
        for (int slot = 0; slot < frame.top; slot++) {
            Kind kind = frame.kinds[slot];
            if (kind != null) {
                code.load(Kind.REFERENCE, kind == Kind.REFERENCE ? 2 : 1);
                code.push(slot);
                code.op(kind == Kind.REFERENCE ? Opcodes.AALOAD : Opcodes.LALOAD);
                code.fromBits(kind);
                if (slot < frame.stackStart) {
                    code.store(kind, FIRST_LOCAL + slot);
                }
            }
        }
        code.jump(Opcodes.GOTO, labels[frame.index]);
        for (int index = 0; index < method.size(); index++) {
            if (needsLabel(index)) {
                code.visitor().visitLabel(labels[index]);
            }
            copy(index);
        }
        code.visitor().visitLabel(labels[method.size()]);
        writeHandlers();
        code.end();
        return owner.instantiate(Continuation.class);
    }

    /** ASM computes a frame for every label, which is slow. A handler's frame needs one after each store, though. */
    private boolean needsLabel(int index) {
        AbstractInsnNode previous = method.instruction(index).getPrevious();
        return previous instanceof LabelNode
                || previous instanceof LineNumberNode
                || (previous instanceof VarInsnNode && previous.getOpcode() >= Opcodes.ISTORE);
    }

    private void copy(int index) {
        AbstractInsnNode instruction = method.instruction(index);
        int opcode = instruction.getOpcode();
        if (instruction instanceof VarInsnNode access) {
            code.visitor().visitVarInsn(opcode, FIRST_LOCAL + access.var);
        } else if (instruction instanceof IincInsnNode increment) {
            code.visitor().visitIincInsn(FIRST_LOCAL + increment.var, increment.incr);
        } else if (instruction instanceof JumpInsnNode jump) {
            code.jump(opcode, label(jump.label));
        } else if (instruction instanceof TableSwitchInsnNode table) {
            code.visitor().visitTableSwitchInsn(table.min, table.max, label(table.dflt), labels(table.labels));
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            int[] keys = new int[lookup.keys.size()];
            for (int i = 0; i < keys.length; i++) {
                keys[i] = lookup.keys.get(i);
            }
            code.switchOn(keys, labels(lookup.labels), label(lookup.dflt));
        } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            if (opcode == Opcodes.RETURN) {
                code.op(Opcodes.ACONST_NULL);
            } else {
                code.box(Kind.values()[opcode - Opcodes.IRETURN].type);
            }
            code.returnValue(Kind.REFERENCE);
        } else if (!erased.replace(index)) {
            instruction.accept(code.visitor());
        }
    }

    private Label label(LabelNode node) {
        return labels[method.indexOf(node)];
    }

    private Label[] labels(List<LabelNode> nodes) {
        Label[] targets = new Label[nodes.size()];
        for (int i = 0; i < targets.length; i++) {
            targets[i] = label(nodes.get(i));
        }
        return targets;
    }

    /** An exception table cannot name every class, so each range with the same handlers tests their types in code. */
    private void writeHandlers() {
        BitSet bounds = new BitSet();
        for (Handler handler : method.handlers()) {
            bounds.set(handler.start());
            bounds.set(handler.end());
        }
        int start = bounds.nextSetBit(0);
        for (int end = bounds.nextSetBit(start + 1); end >= 0; start = end, end = bounds.nextSetBit(end + 1)) {
            code.handle(labels[start], labels[end], code.mark(), Throwable.class);
            for (Handler handler : method.handlers()) {
                if (handler.covers(start)) {
                    code.op(Opcodes.DUP);
                    TypeOperations.instanceOf(code, handler.type());
                    code.jump(Opcodes.IFNE, labels[handler.target()]);
                }
            }
            code.op(Opcodes.ATHROW);
        }
    }
}
