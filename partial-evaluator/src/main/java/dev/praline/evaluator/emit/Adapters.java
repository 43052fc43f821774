package dev.praline.evaluator.emit;

import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.internal.compiler.Callee;
import dev.praline.internal.compiler.UnfitResult;
import dev.praline.internal.runtime.Intrinsics;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The two ways between boxed calls and the typed calls of a port. */
public final class Adapters {
    private static final MethodType GENERIC = MethodType.methodType(Object.class, Object[].class);

    private Adapters() {}

    /** Writes {@link CompiledCode#call}, which leads to the class's static method with this name and the port's type. */
    public static void writeGenericEntry(HiddenClass owner, String method, MethodType type, Callee callee) {
        Assembler code = owner.instanceMethod("call", GENERIC);
        @Nullable Class<?>[] locals = {null, Object[].class};
        Label misfit = new Label();
        if (spreads(type)) {
            unpackArguments(code, type, misfit);
        } else {
            code.load(Kind.REFERENCE, 1);
        }
        Label start = code.mark();
        code.invokeOwn(method, type);
        Label end = code.mark();
        code.box(type.returnType());
        code.returnValue(Kind.REFERENCE);
        if (type.returnType().isPrimitive()) {
            Label unfit = new Label();
            code.handle(start, end, unfit, UnfitResult.class);
            code.place(unfit, locals, UnfitResult.class);
            String carrier = Type.getInternalName(UnfitResult.class);
            code.visitor().visitFieldInsn(Opcodes.GETFIELD, carrier, "value", "Ljava/lang/Object;");
            code.returnValue(Kind.REFERENCE);
        }
        if (spreads(type)) {
            code.place(misfit, locals);
            code.pushObject(callee);
            code.load(Kind.REFERENCE, 1);
            code.invoke(Opcodes.INVOKEINTERFACE, Callee.class, "interpret", GENERIC.toMethodDescriptorString());
            code.returnValue(Kind.REFERENCE);
        }
        code.end();
    }

    private static boolean spreads(MethodType type) {
        return type.parameterCount() != 1 || type.parameterType(0) != Object[].class;
    }

    private static void unpackArguments(Assembler code, MethodType type, Label misfit) {
        code.load(Kind.REFERENCE, 1);
        code.op(Opcodes.ARRAYLENGTH);
        code.push(type.parameterCount());
        code.jump(Opcodes.IF_ICMPNE, misfit);
        for (int i = 0; i < type.parameterCount(); i++) {
            if (type.parameterType(i).isPrimitive()) {
                loadArgument(code, i);
                code.typeOp(Opcodes.INSTANCEOF, Bits.boxClass(type.parameterType(i)));
                code.jump(Opcodes.IFEQ, misfit);
            }
        }
        for (int i = 0; i < type.parameterCount(); i++) {
            loadArgument(code, i);
            code.unbox(Object.class, type.parameterType(i));
        }
    }

    private static void loadArgument(Assembler code, int index) {
        code.load(Kind.REFERENCE, 1);
        code.push(index);
        code.op(Opcodes.AALOAD);
    }

    /** Writes a static method of the port's type that boxes its arguments and calls {@link Callee#enter}. */
    public static void writeFallback(HiddenClass owner, String method, MethodType type, Callee callee) {
        Assembler code = owner.staticMethod(method, type);
        code.pushObject(callee);
        packArguments(code, type);
        code.invoke(Opcodes.INVOKEINTERFACE, Callee.class, "enter", GENERIC.toMethodDescriptorString());
        fitResult(code, type.returnType(), callee);
        code.returnValue(Kind.of(type.returnType()));
        code.end();
    }

    /** In a static method of the port's type, pushes the array of the arguments. */
    public static void packArguments(Assembler code, MethodType type) {
        if (!spreads(type)) {
            code.load(Kind.REFERENCE, 0);
            return;
        }
        code.push(type.parameterCount());
        code.typeOp(Opcodes.ANEWARRAY, Object.class);
        int slot = 0;
        for (int i = 0; i < type.parameterCount(); i++) {
            Kind kind = Kind.of(type.parameterType(i));
            code.op(Opcodes.DUP);
            code.push(i);
            code.load(kind, slot);
            code.box(type.parameterType(i));
            code.op(Opcodes.AASTORE);
            slot += kind.slots();
        }
    }

    /** Turns the boxed result on the stack into the port's result type, or throws {@link UnfitResult}. */
    public static void fitResult(Assembler code, Class<?> result, Callee callee) {
        if (result.isPrimitive()) {
            String name = result.getName();
            code.pushObject(callee);
            code.invoke(
                    Opcodes.INVOKESTATIC,
                    Intrinsics.class,
                    "fit" + Character.toUpperCase(name.charAt(0)) + name.substring(1),
                    "(Ljava/lang/Object;" + Callee.class.descriptorString() + ")" + result.descriptorString());
        }
    }
}
