package dev.praline.evaluator.emit;

import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Members;
import dev.praline.evaluator.jvm.Operator;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes one method of a hidden class, choosing the shortest form of each instruction. */
public final class Assembler {
    private final HiddenClass owner;
    private final MethodVisitor visitor;

    // A frame waits for the next instruction, as of several at one offset only the last is written.
    private Object @Nullable [] pendingLocals;
    private Object[] pendingStack = {};

    Assembler(HiddenClass owner, MethodVisitor visitor) {
        this.owner = owner;
        this.visitor = visitor;
        visitor.visitCode();
    }

    /** For an instruction that has no method here. */
    public MethodVisitor visitor() {
        if (pendingLocals != null) {
            visitor.visitFrame(Opcodes.F_NEW, pendingLocals.length, pendingLocals, pendingStack.length, pendingStack);
            pendingLocals = null;
        }
        return visitor;
    }

    /** Places a label that nothing jumps to. */
    public Label mark() {
        Label label = new Label();
        visitor.visitLabel(label);
        return label;
    }

    /**
     * Places the target of a jump or a handler.
     *
     * @param locals the type in each slot; null for a dead one, and after a long or a double
     */
    public void place(Label label, @Nullable Class<?>[] locals, Class<?>... stack) {
        visitor.visitLabel(label);
        List<Object> types = new ArrayList<>();
        int used = 0;
        for (int slot = 0; slot < locals.length; slot++) {
            Class<?> type = locals[slot];
            types.add(type == null ? Opcodes.TOP : frameType(type));
            if (type != null) {
                used = types.size();
                slot += Kind.of(type).slots() - 1;
            }
        }
        pendingLocals = types.subList(0, used).toArray();
        pendingStack = new Object[stack.length];
        for (int i = 0; i < stack.length; i++) {
            pendingStack[i] = frameType(stack[i]);
        }
    }

    private static Object frameType(Class<?> type) {
        Kind kind = Kind.of(type);
        if (kind == Kind.REFERENCE) {
            return Type.getInternalName(type);
        } else if (kind.isInteger()) {
            return kind == Kind.INT ? Opcodes.INTEGER : Opcodes.LONG;
        }
        return kind == Kind.FLOAT ? Opcodes.FLOAT : Opcodes.DOUBLE;
    }

    /** Adds an entry to the exception table. The labels may have been placed already. */
    public void handle(Label start, Label end, Label handler, Class<?> type) {
        visitor.visitTryCatchBlock(start, end, handler, Type.getInternalName(type));
    }

    public void op(int opcode) {
        visitor().visitInsn(opcode);
    }

    public void jump(int opcode, Label target) {
        visitor().visitJumpInsn(opcode, target);
    }

    /** Switches on the int on the stack, with a table where that is no longer than a search. Keys ascend. */
    public void switchOn(int[] keys, Label[] cases, Label otherwise) {
        long range = keys.length == 0 ? Long.MAX_VALUE : (long) keys[keys.length - 1] - keys[0] + 1;
        if (range > 2L * keys.length) {
            visitor().visitLookupSwitchInsn(otherwise, keys, cases);
            return;
        }
        Label[] table = new Label[(int) range];
        Arrays.fill(table, otherwise);
        for (int i = 0; i < keys.length; i++) {
            table[keys[i] - keys[0]] = cases[i];
        }
        visitor().visitTableSwitchInsn(keys[0], keys[keys.length - 1], otherwise, table);
    }

    public void typeOp(int opcode, Class<?> type) {
        visitor().visitTypeInsn(opcode, Type.getInternalName(type));
    }

    // Kinds are in the order of the JVM's families of instructions.

    public void load(Kind kind, int slot) {
        visitor().visitVarInsn(Opcodes.ILOAD + kind.ordinal(), slot);
    }

    public void store(Kind kind, int slot) {
        visitor().visitVarInsn(Opcodes.ISTORE + kind.ordinal(), slot);
    }

    public void returnValue(Kind kind) {
        op(Opcodes.IRETURN + kind.ordinal());
    }

    public void pop(Kind kind) {
        if (kind != Kind.VOID) {
            op(kind.slots() == 2 ? Opcodes.POP2 : Opcodes.POP);
        }
    }

    /** Loads the parameters of a static method. */
    public void loadParameters(MethodType type) {
        int slot = 0;
        for (int i = 0; i < type.parameterCount(); i++) {
            Kind kind = Kind.of(type.parameterType(i));
            load(kind, slot);
            slot += kind.slots();
        }
    }

    public void push(int value) {
        if (value >= -1 && value <= 5) {
            op(Opcodes.ICONST_0 + value);
        } else if (value == (short) value) {
            visitor().visitIntInsn(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value);
        } else {
            visitor().visitLdcInsn(value);
        }
    }

    /** Pushes a primitive that is given as {@link Bits}, or null. */
    public void push(Kind kind, long bits) {
        if (kind == Kind.REFERENCE) {
            op(Opcodes.ACONST_NULL);
        } else if (kind == Kind.INT) {
            push((int) bits);
        } else if (kind == Kind.LONG && (bits == 0 || bits == 1)) {
            op(Opcodes.LCONST_0 + (int) bits);
        } else if (bits == 0) {
            op(kind == Kind.FLOAT ? Opcodes.FCONST_0 : Opcodes.DCONST_0);
        } else {
            visitor().visitLdcInsn(Bits.box(kind.type, bits));
        }
    }

    /** Turns a primitive into a long of {@link Bits}, and leaves a reference as it is. */
    public void toBits(Kind kind) {
        if (kind == Kind.DOUBLE) {
            apply(Operator.DOUBLE_TO_BITS);
        } else if (kind == Kind.FLOAT) {
            apply(Operator.FLOAT_TO_BITS);
        }
        if (kind == Kind.INT || kind == Kind.FLOAT) {
            apply(Operator.I2L);
        }
    }

    /** The reverse of {@link #toBits}. */
    public void fromBits(Kind kind) {
        if (kind == Kind.INT || kind == Kind.FLOAT) {
            apply(Operator.L2I);
        }
        if (kind == Kind.DOUBLE) {
            apply(Operator.BITS_TO_DOUBLE);
        } else if (kind == Kind.FLOAT) {
            apply(Operator.BITS_TO_FLOAT);
        }
    }

    public void apply(Operator operator) {
        if (operator.opcode == Opcodes.INVOKESTATIC) {
            Method method = operator.method();
            invoke(Opcodes.INVOKESTATIC, method.getDeclaringClass(), method.getName(), Members.descriptor(method));
        } else {
            op(operator.opcode);
        }
    }

    /** Pushes any object as a constant, and returns the type that the verifier gives it. */
    public Class<?> pushObject(Object constant) {
        Class<?> type = Access.erase(constant.getClass());
        visitor()
                .visitFieldInsn(
                        Opcodes.GETSTATIC, owner.name(), owner.constantField(constant), type.descriptorString());
        return type;
    }

    /** Casts a reference that is known to fit, if the verifier needs that. It lets any object pass for an interface. */
    public void cast(Class<?> from, Class<?> to) {
        if (!to.isPrimitive() && !to.isAssignableFrom(from) && (!to.isInterface() || from.isArray())) {
            typeOp(Opcodes.CHECKCAST, to);
        }
    }

    /** Boxes a value of the type, unless it is a reference. */
    public void box(Class<?> type) {
        if (type.isPrimitive()) {
            Class<?> box = Bits.boxClass(type);
            invoke(Opcodes.INVOKESTATIC, box, "valueOf", "(" + type.descriptorString() + ")" + box.descriptorString());
        }
    }

    /** Turns a reference that is known to fit into a value of the type. */
    public void unbox(Class<?> from, Class<?> type) {
        if (type.isPrimitive()) {
            Class<?> box = Bits.boxClass(type);
            cast(from, box);
            invoke(Opcodes.INVOKEVIRTUAL, box, type.getName() + "Value", "()" + type.descriptorString());
        } else {
            cast(from, type);
        }
    }

    public void invoke(int opcode, Class<?> type, String name, String descriptor) {
        visitor().visitMethodInsn(opcode, Type.getInternalName(type), name, descriptor, type.isInterface());
    }

    /** Calls a static method of the class that is being written. */
    public void invokeOwn(String name, MethodType type) {
        visitor().visitMethodInsn(Opcodes.INVOKESTATIC, owner.name(), name, type.toMethodDescriptorString(), false);
    }

    /** Calls the method handle that lies under the arguments. */
    public void invokeExact(MethodType type) {
        invoke(Opcodes.INVOKEVIRTUAL, MethodHandle.class, "invokeExact", type.toMethodDescriptorString());
    }

    public void access(int opcode, Field field) {
        String type = Type.getInternalName(field.getDeclaringClass());
        visitor().visitFieldInsn(opcode, type, field.getName(), field.getType().descriptorString());
    }

    /** Ends the method, and returns its size in bytes. */
    public int end() {
        int size = mark().getOffset();
        visitor.visitMaxs(0, 0);
        visitor.visitEnd();
        return size;
    }
}
