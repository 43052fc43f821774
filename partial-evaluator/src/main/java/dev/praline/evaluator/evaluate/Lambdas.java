package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Layout;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.Bits;
import dev.praline.evaluator.jvm.Kind;
import dev.praline.evaluator.jvm.Members;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Lambdas that the unit creates. One is a virtual object that holds what it captured, and calling it is its body. */
final class Lambdas {
    private record Body(String name, String descriptor, Method method, boolean captures) {}

    private final Map<Class<?>, Body> bodies = new HashMap<>();

    static boolean creates(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory");
    }

    /** Returns whether it settled the call. */
    boolean create(Invocation call, InvokeDynamicInsnNode site) {
        if (!creates(site)) {
            return false;
        }
        Object sample = sample((MethodHandle) call.code.linked(call.index));
        Class<?> type = sample.getClass();
        Handle target = (Handle) site.bsmArgs[1];
        Method method = Members.method(call.code.linker().owner(target.getOwner()), target.getName(), target.getDesc());
        // Only javac's own bodies are sure to need no dispatch, and no conversion but casts.
        if (method != null && method.isSynthetic() && Modifier.isPrivate(method.getModifiers())) {
            String descriptor = ((Type) site.bsmArgs[0]).getDescriptor();
            bodies.put(type, new Body(site.name, descriptor, method, call.arguments.length > 0));
        }
        if (call.arguments.length == 0) {
            return call.returns(Constant.reference(sample));
        }
        Layout layout = layoutOf(type, call.arguments.length);
        return layout != null && call.returns(call.path.allocate(type, Layouts.contents(layout, call.arguments)));
    }

    /** An instance, to learn its class. Making one runs none of the program's code. */
    private static Object sample(MethodHandle factory) {
        List<@Nullable Object> blanks = new ArrayList<>();
        for (Class<?> type : factory.type().parameterList()) {
            blanks.add(type.isPrimitive() ? Bits.box(type, 0) : null);
        }
        try {
            return factory.invokeWithArguments(blanks);
        } catch (Error e) {
            throw e;
        } catch (Throwable e) {
            throw new BootstrapMethodError(e);
        }
    }

    /** The JDK's lambda classes have one constructor, and a field for each of its parameters. */
    private static @Nullable Layout layoutOf(Class<?> type, int captured) {
        List<Field> fields = new ArrayList<>();
        int[] parameters = new int[captured];
        for (int i = 0; i < captured; i++) {
            try {
                fields.add(type.getDeclaredField("arg$" + (i + 1)));
            } catch (NoSuchFieldException otherShape) {
                return null;
            }
            parameters[i] = i;
        }
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        return constructor.getParameterCount() == captured && constructor.trySetAccessible()
                ? new Layout(constructor, fields, parameters, new Constant[captured])
                : null;
    }

    /** Evaluates the body if the receiver is a lambda from {@link #create}. Returns whether it settled the call. */
    boolean call(Invocation call) {
        Method called = call.method();
        Body body = bodies.get(called.getDeclaringClass());
        Value receiver = body == null ? null : call.argument(0);
        if (body == null
                || !(receiver instanceof Virtual || (receiver instanceof Constant && !body.captures))
                || !body.name.equals(called.getName())
                || !body.descriptor.equals(Members.descriptor(called))
                || Kind.of(body.method.getReturnType()) != Kind.of(called.getReturnType())) {
            return false;
        }
        List<Value> arguments = new ArrayList<>();
        if (receiver instanceof Virtual lambda) {
            for (Value captured : call.path.heap.get(lambda).values()) {
                arguments.add(call.path.known(captured));
            }
        }
        Class<?>[] types = body.method.getParameterTypes();
        for (int i = 1; i < call.arguments.length; i++) {
            Class<?> type = types[types.length - call.arguments.length + i];
            if (Kind.of(type) != call.argument(i).kind()) {
                return false;
            } else if (!type.isPrimitive() && !Casts.check(call.path, call.argument(i), type, call.index)) {
                return true;
            }
            arguments.add(call.argument(i));
        }
        return call.inline(body.method, arguments.toArray(new Value[0]));
    }
}
