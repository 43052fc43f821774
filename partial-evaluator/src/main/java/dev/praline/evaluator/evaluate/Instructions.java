package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.MethodCode;
import dev.praline.evaluator.jvm.OperandStack;
import dev.praline.evaluator.jvm.Operator;
import dev.praline.evaluator.jvm.Relation;
import java.lang.reflect.Field;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;

/** Evaluates the instructions that neither jump nor call. */
final class Instructions {
    private Instructions() {}

    /** For the instructions before {@code IFEQ}, which name nothing. Returns whether the path goes on. */
    static boolean evaluate(Path path, MethodCode code, int index) {
        int opcode = code.opcode(index);
        Frame frame = path.frame;
        if (opcode <= Opcodes.LDC) {
            Constant literal = literal(code, index);
            if (literal != null) {
                frame.push(literal);
            }
        } else if (opcode <= Opcodes.ALOAD) {
            frame.push(frame.local(code.operand(index)));
        } else if (opcode <= Opcodes.SALOAD) {
            return ArrayAccess.load(path, opcode, index);
        } else if (opcode <= Opcodes.ASTORE) {
            frame.setLocal(code.operand(index), frame.pop());
        } else if (opcode <= Opcodes.SASTORE) {
            return ArrayAccess.store(path, opcode, index);
        } else if (OperandStack.rearranges(opcode)) {
            frame.rearrange(opcode);
        } else if (code.instruction(index) instanceof IincInsnNode increment) {
            Value old = path.known(frame.local(increment.var));
            frame.setLocal(increment.var, Arithmetic.binary(path, Operator.IADD, old, Constant.of(increment.incr)));
        } else {
            return arithmetic(path, Objects.requireNonNull(Operator.ofOpcode(opcode)), index);
        }
        return true;
    }

    /** The constant that the instruction pushes, if that is what it does. */
    static @Nullable Constant literal(MethodCode code, int index) {
        int opcode = code.opcode(index);
        if (opcode == Opcodes.NOP || opcode > Opcodes.LDC) {
            return null;
        } else if (opcode == Opcodes.ACONST_NULL) {
            return Constant.NULL;
        } else if (opcode <= Opcodes.ICONST_5) {
            return Constant.of(opcode - Opcodes.ICONST_0);
        } else if (opcode <= Opcodes.LCONST_1) {
            return Constant.primitive(Kind.LONG, opcode - Opcodes.LCONST_0);
        } else if (opcode <= Opcodes.FCONST_2) {
            return Constant.primitive(Kind.FLOAT, Bits.of((float) (opcode - Opcodes.FCONST_0)));
        } else if (opcode <= Opcodes.DCONST_1) {
            return Constant.primitive(Kind.DOUBLE, Bits.of((double) (opcode - Opcodes.DCONST_0)));
        } else if (code.instruction(index) instanceof IntInsnNode push) {
            return Constant.of(push.operand);
        }
        Object value = code.linked(index);
        Class<?> primitive = Bits.primitiveOf(value.getClass());
        return Constant.reflected(primitive == null ? Object.class : primitive, value, 0);
    }

    private static boolean arithmetic(Path path, Operator operator, int index) {
        Value right = path.pop();
        if (operator.right == Kind.VOID) {
            path.frame.push(Arithmetic.unary(path, operator, right));
            return true;
        }
        Value left = path.pop();
        if (operator.dividesIntegers()) {
            Value nonZero = Conditions.compare(path, Relation.NE, right, Constant.initial(right.kind()));
            if (!path.implicitCheck(nonZero, "division by zero", index)) {
                return false;
            }
        }
        path.frame.push(Arithmetic.binary(path, operator, left, right));
        return true;
    }

    /** For the other instructions, once they are linked. Returns whether the path goes on. */
    static boolean evaluateOnObjects(Path path, MethodCode code, int index) {
        int opcode = code.opcode(index);
        switch (opcode) {
            case Opcodes.GETFIELD, Opcodes.GETSTATIC -> {
                return FieldAccess.load(path, (Field) code.linked(index), index);
            }
            case Opcodes.PUTFIELD, Opcodes.PUTSTATIC -> {
                return FieldAccess.store(path, (Field) code.linked(index), index);
            }
            case Opcodes.NEWARRAY, Opcodes.ANEWARRAY -> {
                return ArrayAccess.create(path, (Class<?>) code.linked(index), index);
            }
            case Opcodes.NEW -> {
                path.frame.push(path.allocate((Class<?>) code.linked(index), new Contents.Uninitialized()));
            }
            case Opcodes.ARRAYLENGTH -> {
                Value array = path.pop();
                if (!path.checkNotNull(array, index)) {
                    return false;
                }
                path.frame.push(ArrayAccess.length(path, array));
            }
            case Opcodes.CHECKCAST -> {
                Value value = path.pop();
                path.frame.push(value);
                return Casts.check(path, value, (Class<?>) code.linked(index), index);
            }
            case Opcodes.INSTANCEOF ->
                path.frame.push(Conditions.instanceOf(path, path.pop(), (Class<?>) code.linked(index), false));
            default -> throw new IllegalStateException("Opcode " + opcode + " in " + code.describe(index));
        }
        return true;
    }
}
