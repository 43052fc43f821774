package dev.praline.evaluator.resume;

import dev.praline.evaluator.emit.Assembler;
import dev.praline.evaluator.emit.HiddenClass;
import dev.praline.evaluator.emit.Linkage;
import dev.praline.evaluator.emit.TypeOperations;
import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.MethodCode;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.Collections;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;

/**
 * Stands in for the instructions that need typed references, in a method where all are {@code Object}s. One whose
 * operands lie deep in the stack becomes a call of a small static method that casts them.
 */
final class ErasedInstructions {
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String CLASS = "Ljava/lang/Class;";

    private final MethodCode method;
    private final HiddenClass owner;
    private final Assembler code;

    ErasedInstructions(MethodCode method, HiddenClass owner, Assembler code) {
        this.method = method;
        this.owner = owner;
        this.code = code;
    }

    /** Returns false, having written nothing, if the instruction can be copied as it is. */
    boolean replace(int index) {
        AbstractInsnNode instruction = method.instruction(index);
        int opcode = instruction.getOpcode();
        if ((opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD)
                || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)) {
            accessElement(index, opcode);
        } else if (opcode == Opcodes.ARRAYLENGTH) {
            code.invoke(Opcodes.INVOKESTATIC, Array.class, "getLength", "(" + OBJECT + ")I");
        } else if (opcode == Opcodes.ATHROW) {
            code.typeOp(Opcodes.CHECKCAST, Throwable.class);
            code.op(Opcodes.ATHROW);
        } else if (opcode == Opcodes.LDC || opcode >= Opcodes.GETSTATIC) {
            try {
                replaceLinked(index, instruction, method.linked(index));
            } catch (LinkageError e) {
                // The JVM reports it only if the instruction is reached.
                code.pushObject(e);
                code.op(Opcodes.ATHROW);
            }
        } else {
            return false;
        }
        return true;
    }

    private void replaceLinked(int index, AbstractInsnNode instruction, Object linked) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof LdcInsnNode load) {
            Kind kind = Interpreter.kindOf(load, method);
            if (kind == Kind.REFERENCE) {
                code.pushObject(linked);
            } else {
                code.push(kind, Bits.unbox(linked));
            }
        } else if (opcode <= Opcodes.INVOKEDYNAMIC) {
            use(index, Linkage.of(method, index));
            if (linked instanceof Constructor) {
                // Under the object lie the two placeholders of "new" and "dup".
                code.op(Opcodes.DUP_X2);
                code.op(Opcodes.POP);
                code.op(Opcodes.POP2);
            }
        } else if (opcode == Opcodes.NEW) {
            code.op(Opcodes.ACONST_NULL);
        } else if (opcode == Opcodes.INSTANCEOF) {
            TypeOperations.instanceOf(code, (Class<?>) linked);
        } else if (opcode == Opcodes.CHECKCAST) {
            code.pushObject(linked);
            code.invoke(Opcodes.INVOKESTATIC, Heap.class, "cast", "(" + OBJECT + CLASS + ")" + OBJECT);
        } else if (instruction instanceof MultiANewArrayInsnNode creation) {
            newArrays(index, creation.dims, linked);
        } else {
            TypeOperations.newArray(code, (Class<?>) linked);
        }
    }

    private void use(int index, Linkage member) {
        Assembler body = callHelper(index, member.type());
        member.begin(body);
        loadOperands(body, member.type());
        member.finish(body);
        end(body, member.type());
    }

    private void accessElement(int index, int opcode) {
        Class<?> element = ArrayElements.typeOf(opcode);
        boolean loads = opcode <= Opcodes.SALOAD;
        // Only the array itself knows whether it holds bytes or booleans.
        Class<?> array = element == byte.class ? Object.class : element.arrayType();
        MethodType type = loads
                ? MethodType.methodType(Kind.of(element).type, array, int.class)
                : MethodType.methodType(void.class, array, int.class, Kind.of(element).type);
        Assembler body = callHelper(index, type);
        loadOperands(body, type);
        if (element != byte.class) {
            body.op(opcode);
        } else if (loads) {
            body.invoke(Opcodes.INVOKESTATIC, ArrayElements.class, "load", "(" + OBJECT + "I)J");
            body.fromBits(Kind.INT);
        } else {
            body.toBits(Kind.INT);
            body.invoke(Opcodes.INVOKESTATIC, ArrayElements.class, "store", "(" + OBJECT + "IJ)V");
        }
        end(body, type);
    }

    private void newArrays(int index, int dimensions, Object arrayType) {
        MethodType type = MethodType.methodType(Object.class, Collections.<Class<?>>nCopies(dimensions, int.class));
        Assembler body = callHelper(index, type);
        body.push(dimensions);
        TypeOperations.newArray(body, int[].class);
        for (int i = 0; i < dimensions; i++) {
            body.op(Opcodes.DUP);
            body.push(i);
            body.load(Kind.INT, i);
            body.op(Opcodes.IASTORE);
        }
        body.pushObject(arrayType);
        body.invoke(Opcodes.INVOKESTATIC, Heap.class, "newArrays", "([I" + CLASS + ")" + OBJECT);
        end(body, type);
    }

    /** Writes the call of a new method with the erasure of the type, and starts that method. */
    private Assembler callHelper(int index, MethodType type) {
        code.invokeOwn("at" + index, type.erase());
        return owner.staticMethod("at" + index, type.erase());
    }

    private static void loadOperands(Assembler body, MethodType type) {
        int slot = 0;
        for (Class<?> parameter : type.parameterArray()) {
            body.load(Kind.of(parameter), slot);
            body.cast(Object.class, parameter);
            slot += Kind.of(parameter).slots();
        }
    }

    private static void end(Assembler body, MethodType type) {
        body.returnValue(Kind.of(type.returnType()));
        body.end();
    }
}
