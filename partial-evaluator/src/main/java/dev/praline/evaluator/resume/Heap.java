package dev.praline.evaluator.resume;

import dev.praline.evaluator.jvm.Kind;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;

/** Executes the instructions on objects, arrays and classes. The public methods serve continuations as well. */
public final class Heap {
    private Heap() {}

    static void execute(Activation frame, AbstractInsnNode instruction) throws Throwable {
        int opcode = instruction.getOpcode();
        if (opcode <= Opcodes.SASTORE) {
            accessElement(frame, opcode);
            return;
        } else if (opcode == Opcodes.ARRAYLENGTH) {
            frame.push(Kind.INT, Array.getLength(frame.popNonNull()));
            return;
        }
        Object linked = frame.code.linked(frame.index);
        if (linked instanceof Field field) {
            accessField(frame, opcode, field);
        } else if (instruction instanceof MultiANewArrayInsnNode creation) {
            int[] lengths = new int[creation.dims];
            for (int i = lengths.length - 1; i >= 0; i--) {
                lengths[i] = frame.popInt();
            }
            frame.pushReference(newArrays(lengths, (Class<?>) linked));
        } else if (opcode == Opcodes.INSTANCEOF) {
            frame.push(Kind.INT, ((Class<?>) linked).isInstance(frame.popReference()) ? 1 : 0);
        } else if (opcode == Opcodes.CHECKCAST) {
            frame.pushReference(cast(frame.popReference(), (Class<?>) linked));
        } else if (opcode == Opcodes.NEW) {
            initialize((Class<?>) linked);
            frame.pushReference(new Object());
        } else {
            frame.pushReference(Array.newInstance(((Class<?>) linked).getComponentType(), frame.popInt()));
        }
    }

    private static void accessField(Activation frame, int opcode, Field field) throws Throwable {
        if (!field.trySetAccessible()) {
            Calls.invoke(frame, frame.code.handle(frame.index));
        } else if (opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC) {
            Object object = opcode == Opcodes.GETFIELD ? frame.popNonNull() : null;
            frame.pushReflected(Kind.of(field.getType()), field.get(object));
        } else {
            Object value = frame.popReflected(field.getType());
            field.set(opcode == Opcodes.PUTFIELD ? frame.popNonNull() : null, value);
        }
    }

    private static void accessElement(Activation frame, int opcode) {
        Kind kind = Kind.of(ArrayElements.typeOf(opcode));
        if (opcode <= Opcodes.SALOAD) {
            int index = frame.popInt();
            Object array = frame.popNonNull();
            if (kind == Kind.REFERENCE) {
                frame.pushReference(((Object[]) array)[index]);
            } else {
                frame.push(kind, ArrayElements.load(array, index));
            }
        } else if (kind == Kind.REFERENCE) {
            Object value = frame.popReference();
            int index = frame.popInt();
            ((@Nullable Object[]) frame.popNonNull())[index] = value;
        } else {
            long bits = frame.pop(kind);
            int index = frame.popInt();
            ArrayElements.store(frame.popNonNull(), index, bits);
        }
    }

    private static void initialize(Class<?> type) throws ClassNotFoundException {
        Class.forName(type.getName(), true, type.getClassLoader());
    }

    /** An array of the type, with as many levels filled in as there are lengths. */
    public static Object newArrays(int[] lengths, Class<?> type) {
        Class<?> element = type;
        for (int level = 0; level < lengths.length; level++) {
            element = element.getComponentType();
        }
        return Array.newInstance(element, lengths);
    }

    /** Fails with HotSpot's message for {@code checkcast}, which is not that of {@link Class#cast}. */
    public static @Nullable Object cast(@Nullable Object value, Class<?> type) {
        if (value != null && !type.isInstance(value)) {
            throw new ClassCastException(describeFailedCast(value.getClass(), type));
        }
        return value;
    }

    private static String describeFailedCast(Class<?> actual, Class<?> wanted) {
        String origins = actual.getModule() == wanted.getModule()
                ? actual.getName() + " and " + wanted.getName() + " are in " + origin(actual)
                : actual.getName() + " is in " + origin(actual) + "; " + wanted.getName() + " is in " + origin(wanted);
        return "class " + actual.getName() + " cannot be cast to class " + wanted.getName() + " (" + origins + ")";
    }

    private static String origin(Class<?> type) {
        String module =
                type.getModule().isNamed() ? "module " + type.getModule().getName() : "unnamed module";
        ClassLoader loader = type.getClassLoader();
        if (loader == null) {
            return module + " of loader 'bootstrap'";
        }
        String name = loader.getName() == null ? loader.getClass().getName() : "'" + loader.getName() + "'";
        boolean builtIn =
                loader == ClassLoader.getPlatformClassLoader() || loader == ClassLoader.getSystemClassLoader();
        return module + " of loader " + name
                + (builtIn ? "" : " @" + Integer.toHexString(System.identityHashCode(loader)));
    }
}
