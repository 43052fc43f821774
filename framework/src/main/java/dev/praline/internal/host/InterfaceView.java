package dev.praline.internal.host;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Implements a Java interface with a guest function, or with the members of a guest object. */
final class InterfaceView implements InvocationHandler, Views.View {
    private static final Object[] NO_ARGUMENTS = {};

    private record Result(Method method, JavaType type) {}

    private final GuestValue target;
    private final JavaType type;
    private final boolean isFunction;
    private final Map<Method, Result> results = new ConcurrentHashMap<>(2);

    /** Saves the look-up for a run of calls of one method. Any thread's value will do. */
    private @Nullable Result latest;

    private InterfaceView(GuestValue target, JavaType type, boolean isFunction) {
        this.target = target;
        this.type = type;
        this.isFunction = isFunction;
    }

    static Object implement(GuestValue target, JavaType type, boolean isFunction) {
        return Proxy.newProxyInstance(
                type.raw.getClassLoader(), new Class<?>[] {type.raw}, new InterfaceView(target, type, isFunction));
    }

    @Override
    public GuestValue value() {
        return target;
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] given) throws Throwable {
        @Nullable Object[] arguments = given == null ? NO_ARGUMENTS : given;
        if (method.getDeclaringClass() == Object.class) {
            return invokeOfObject(method.getName(), arguments);
        } else if (method.isDefault() && (isFunction || !target.canInvokeMember(method.getName()))) {
            return invokeDefault(proxy, method, arguments);
        }
        @Nullable Object[] spread = method.isVarArgs() ? spread(arguments) : arguments;
        GuestValue result = isFunction ? target.execute(spread) : target.invokeMember(method.getName(), spread);
        return method.getReturnType() == void.class ? null : result.as(resultType(method));
    }

    @SuppressWarnings("ReferenceEquality") // A proxy passes the same object each time, and a miss is harmless.
    private JavaType resultType(Method method) {
        Result result = latest;
        if (result == null || result.method != method) {
            result = results.computeIfAbsent(method, key -> new Result(key, type.resultOf(key)));
            latest = result;
        }
        return result.type;
    }

    /** Two views of one guest value are equal, so that a listener that was added can be removed. */
    private Object invokeOfObject(String name, @Nullable Object[] arguments) {
        return switch (name) {
            case "equals" -> arguments[0] instanceof Proxy other && target.equals(Views.valueBehind(other));
            case "hashCode" -> target.hashCode();
            default -> target.toString();
        };
    }

    private static @Nullable Object invokeDefault(Object proxy, Method method, @Nullable Object[] arguments)
            throws Throwable {
        Class<?> owner = method.getDeclaringClass();
        Module framework = InterfaceView.class.getModule();
        if (Modifier.isPublic(owner.getModifiers())
                && owner.getModule().isExported(owner.getPackageName(), framework)) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        }
        framework.addReads(owner.getModule());
        return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                .unreflectSpecial(method, owner)
                .asFixedArity()
                .bindTo(proxy)
                .invokeWithArguments(arguments);
    }

    private static @Nullable Object[] spread(@Nullable Object[] arguments) {
        int fixed = arguments.length - 1;
        Object rest = arguments[fixed];
        if (rest == null) {
            return arguments;
        }
        @Nullable Object[] all = Arrays.copyOf(arguments, fixed + Array.getLength(rest));
        for (int i = fixed; i < all.length; i++) {
            all[i] = Array.get(rest, i - fixed);
        }
        return all;
    }
}
