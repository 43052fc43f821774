package dev.praline.evaluator.resume;

import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.evaluator.jvm.OperandStack;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finishes one activation, an instruction at a time. */
final class Interpreter {
    /** Enough that a short loop is not worth a class, and few enough that a long one loses under a millisecond. */
    private static final int BACK_EDGES_BEFORE_HAND_OVER = 500;

    /** In place of the next instruction: the frame has returned. */
    private static final int RETURNED = -1;

    private final Activation frame;
    private final MethodCode code;
    private final Kind[] kinds = Kind.values();
    private @Nullable Object result;

    Interpreter(Activation frame) {
        this.frame = frame;
        this.code = frame.code;
    }

    /**
     * Returns the frame's result, boxed, or throws the exception that leaves it.
     *
     * @param pending what the current instruction has thrown, or null if it is yet to be executed
     */
    @Nullable
    Object finish(@Nullable Throwable pending) throws Throwable {
        if (pending != null && !frame.unwindTo(pending)) {
            throw pending;
        }
        int backEdges = 0;
        while (true) {
            int from = frame.index;
            try {
                int next = execute(code.instruction(from));
                if (next == RETURNED) {
                    return result;
                }
                frame.index = next;
            } catch (Throwable e) {
                if (!frame.unwindTo(e)) {
                    throw e;
                }
            }
            if (frame.index <= from && ++backEdges == BACK_EDGES_BEFORE_HAND_OVER) {
                Continuation rest = Continuations.at(frame);
                if (rest != null) {
                    return rest.run(frame.bits, frame.references);
                }
                backEdges = 0;
            }
        }
    }

    /** Returns the index of the next instruction. */
    private int execute(AbstractInsnNode instruction) throws Throwable {
        int opcode = instruction.getOpcode();
        Operator operator = Operator.ofOpcode(opcode);
        if (instruction instanceof VarInsnNode access && opcode <= Opcodes.ALOAD) {
            frame.load(kinds[opcode - Opcodes.ILOAD], access.var);
        } else if (instruction instanceof VarInsnNode access) {
            frame.store(kinds[opcode - Opcodes.ISTORE], access.var);
        } else if (operator != null) {
            long right = frame.pop(operator.right);
            frame.push(operator.result, operator.apply(frame.pop(operator.left), right));
        } else if (instruction instanceof JumpInsnNode jump) {
            return opcode == Opcodes.GOTO || isTaken(opcode) ? code.indexOf(jump.label) : frame.index + 1;
        } else if (opcode <= Opcodes.LDC) {
            pushConstant(instruction);
        } else if (instruction instanceof IincInsnNode increment) {
            frame.bits[increment.var] = Operator.IADD.apply(frame.bits[increment.var], increment.incr);
        } else if (OperandStack.rearranges(opcode)) {
            frame.rearrange(opcode);
        } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            result = frame.popReflected(kinds[opcode - Opcodes.IRETURN].type);
            return RETURNED;
        } else if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
            return code.switchTarget(frame.index, frame.popInt());
        } else if (opcode == Opcodes.ATHROW) {
            throw (Throwable) frame.popNonNull();
        } else if (opcode >= Opcodes.INVOKEVIRTUAL && opcode <= Opcodes.INVOKEDYNAMIC) {
            Calls.execute(frame);
        } else {
            Heap.execute(frame, instruction);
        }
        return frame.index + 1;
    }

    private boolean isTaken(int opcode) {
        Relation relation = Relation.ofJump(opcode);
        if (opcode >= Opcodes.IF_ACMPEQ) {
            Object right = opcode >= Opcodes.IFNULL ? null : frame.popReference();
            return (frame.popReference() == right) == (relation == Relation.EQ);
        }
        int right = opcode <= Opcodes.IFLE ? 0 : frame.popInt();
        return relation.holds(frame.popInt(), right);
    }

    private void pushConstant(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof LdcInsnNode load) {
            frame.pushReflected(kindOf(load, code), code.linked(frame.index));
        } else if (instruction instanceof IntInsnNode immediate) {
            frame.push(Kind.INT, immediate.operand);
        } else if (opcode >= Opcodes.DCONST_0) {
            frame.push(Kind.DOUBLE, Bits.of((double) (opcode - Opcodes.DCONST_0)));
        } else if (opcode >= Opcodes.FCONST_0) {
            frame.push(Kind.FLOAT, Bits.of((float) (opcode - Opcodes.FCONST_0)));
        } else if (opcode >= Opcodes.LCONST_0) {
            frame.push(Kind.LONG, opcode - Opcodes.LCONST_0);
        } else if (opcode >= Opcodes.ICONST_M1) {
            frame.push(Kind.INT, opcode - Opcodes.ICONST_0);
        } else if (opcode == Opcodes.ACONST_NULL) {
            frame.pushReference(null);
        }
    }

    static Kind kindOf(LdcInsnNode load, MethodCode code) {
        Class<?> type = load.cst instanceof ConstantDynamic dynamic
                ? code.linker().type(Type.getType(dynamic.getDescriptor()))
                : Bits.primitiveOf(load.cst.getClass());
        return type == null ? Kind.REFERENCE : Kind.of(type);
    }
}
