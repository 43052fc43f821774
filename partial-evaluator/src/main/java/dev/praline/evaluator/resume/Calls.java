package dev.praline.evaluator.resume;

import dev.praline.evaluator.jvm.Kind;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Executes calls. Reflection goes first, because its first use of a method costs far less than adapting a method
 * handle. Handles serve for what it cannot do: super calls, dynamic calls, and the JDK's protected methods. They also
 * take over a call that has thrown: reflection wraps each exception in one with a stack trace, which is slow when deep.
 */
final class Calls {
    private Calls() {}

    static void execute(Activation frame) throws Throwable {
        Object callee = frame.code.linked(frame.index);
        int opcode = frame.code.instruction(frame.index).getOpcode();
        if (callee instanceof Constructor<?> constructor) {
            @Nullable Object[] arguments = popArguments(frame, constructor.getParameterTypes());
            Object placeholder = frame.popNonNull();
            Object object = constructor.trySetAccessible()
                    ? construct(constructor, arguments)
                    : frame.code.handle(frame.index).invokeWithArguments(arguments);
            frame.replace(placeholder, object);
        } else if (callee instanceof Method method
                && !frame.code.hasThrown(frame.index)
                && (opcode != Opcodes.INVOKESPECIAL || Modifier.isPrivate(method.getModifiers()))
                && method.trySetAccessible()) {
            @Nullable Object[] arguments = popArguments(frame, method.getParameterTypes());
            Object receiver = opcode == Opcodes.INVOKESTATIC ? null : frame.popNonNull();
            try {
                frame.pushReflected(Kind.of(method.getReturnType()), method.invoke(receiver, arguments));
            } catch (InvocationTargetException e) {
                frame.code.noteThrown(frame.index);
                throw e.getTargetException();
            } catch (IllegalArgumentException misjudged) {
                // The arguments fit. Since JDK 18, reflection blames them for a failed cast or null check whose stack
                // trace shows no frame of the program, as in Objects.requireNonNull or a lambda's hidden class.
                throw Objects.requireNonNullElseGet(misjudged.getCause(), ClassCastException::new);
            }
        } else {
            invoke(frame, callee instanceof MethodHandle linked ? linked : frame.code.handle(frame.index));
        }
    }

    /** Pops the handle's arguments, calls it and pushes its result. */
    static void invoke(Activation frame, MethodHandle handle) throws Throwable {
        Object result =
                handle.invokeWithArguments(popArguments(frame, handle.type().parameterArray()));
        frame.pushReflected(Kind.of(handle.type().returnType()), result);
    }

    static Object construct(Constructor<?> constructor, @Nullable Object[] arguments) throws Throwable {
        constructor.setAccessible(true);
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    private static @Nullable Object[] popArguments(Activation frame, Class<?>[] types) {
        @Nullable Object[] arguments = new Object[types.length];
        for (int i = types.length - 1; i >= 0; i--) {
            arguments[i] = frame.popReflected(types[i]);
        }
        return arguments;
    }
}
