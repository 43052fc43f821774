package dev.praline.internal.host;

import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Knows the parts of the JDK through which one allowed object would lead to all others. */
public final class Reflection {
    private static final List<Class<?>> TYPES =
            List.of(Class.class, ClassLoader.class, Module.class, ModuleLayer.class, Package.class, StackWalker.class);

    private static final Set<String> PACKAGES = Set.of("java.lang.reflect", "java.lang.invoke");

    private static final Set<String> HARMLESS_METHODS_OF_OBJECT = Set.of("equals", "hashCode", "toString");

    private Reflection() {}

    public static boolean isPartOfIt(Class<?> type) {
        for (Class<?> base : TYPES) {
            if (base.isAssignableFrom(type)) {
                return true;
            }
        }
        return PACKAGES.contains(type.getPackageName());
    }

    /** Whether a member is {@code getClass}, or one of the methods of an object's monitor. */
    static boolean isWithheld(Member member) {
        return member instanceof Method
                && member.getDeclaringClass() == Object.class
                && !HARMLESS_METHODS_OF_OBJECT.contains(member.getName());
    }

    /** The one abstract method of an interface, or null if the type is anything else. */
    static @Nullable Method functionalMethodOf(Class<?> type) {
        if (!type.isInterface()) {
            return null;
        }
        Method found = null;
        for (Method method : type.getMethods()) {
            if (Modifier.isAbstract(method.getModifiers()) && !isOfObject(method)) {
                if (found != null
                        && (!found.getName().equals(method.getName())
                                || found.getParameterCount() != method.getParameterCount())) {
                    return null;
                }
                found = method;
            }
        }
        return found;
    }

    private static boolean isOfObject(Method method) {
        return method.getName().equals("equals")
                ? Arrays.equals(method.getParameterTypes(), new Class<?>[] {Object.class})
                : method.getParameterCount() == 0 && HARMLESS_METHODS_OF_OBJECT.contains(method.getName());
    }
}
