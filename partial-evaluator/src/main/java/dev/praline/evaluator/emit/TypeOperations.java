package dev.praline.evaluator.emit;

import java.lang.reflect.Array;
import org.objectweb.asm.Opcodes;

/** The instructions that name a class, for any class. Where it cannot be named, an intrinsic of every JIT stands in. */
public final class TypeOperations {
    private TypeOperations() {}

    /** Turns the reference on the stack into whether it is an instance of the type. */
    public static void instanceOf(Assembler code, Class<?> type) {
        if (Access.canName(type)) {
            code.typeOp(Opcodes.INSTANCEOF, type);
        } else {
            code.pushObject(type);
            code.op(Opcodes.SWAP);
            code.invoke(Opcodes.INVOKEVIRTUAL, Class.class, "isInstance", "(Ljava/lang/Object;)Z");
        }
    }

    /** Turns the length on the stack into a new array of the type, and returns the type that the verifier gives it. */
    public static Class<?> newArray(Assembler code, Class<?> type) {
        Class<?> element = type.getComponentType();
        if (element.isPrimitive()) {
            int operand = Opcodes.T_BOOLEAN + "ZCFDBSIJ".indexOf(element.descriptorString());
            code.visitor().visitIntInsn(Opcodes.NEWARRAY, operand);
        } else if (Access.canName(element)) {
            code.typeOp(Opcodes.ANEWARRAY, element);
        } else {
            code.pushObject(element);
            code.op(Opcodes.SWAP);
            code.invoke(Opcodes.INVOKESTATIC, Array.class, "newInstance", "(Ljava/lang/Class;I)Ljava/lang/Object;");
            return Object.class;
        }
        return type;
    }
}
