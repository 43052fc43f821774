package dev.praline.evaluator.jvm;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Finds fields and methods by the JVM's rules. */
public final class Members {
    private static final ClassValue<Map<String, Method>> DECLARED = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            Map<String, Method> methods = new HashMap<>();
            for (Method method : type.getDeclaredMethods()) {
                methods.put(method.getName() + descriptor(method), method);
            }
            return methods;
        }
    };

    private static final ClassValue<Map<Method, Optional<Method>>> SELECTED = new ClassValue<>() {
        @Override
        protected Map<Method, Optional<Method>> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private Members() {}

    /** Whether the class belongs to the JDK. */
    public static boolean isPlatform(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || loader == ClassLoader.getPlatformClassLoader();
    }

    public static boolean isStatic(Member member) {
        return Modifier.isStatic(member.getModifiers());
    }

    public static String descriptor(Executable executable) {
        return executable instanceof Method method
                ? Type.getMethodDescriptor(method)
                : Type.getConstructorDescriptor((Constructor<?>) executable);
    }

    /** The class's name without its package. */
    public static String shortName(Class<?> type) {
        String name = type.getTypeName();
        return name.substring(name.lastIndexOf('.') + 1);
    }

    public static String shortName(Member member) {
        return shortName(member.getDeclaringClass()) + "." + (member instanceof Constructor ? "new" : member.getName());
    }

    static @Nullable Field field(Class<?> owner, String name) {
        for (Class<?> type : supertypes(owner)) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    return field;
                }
            }
        }
        return null;
    }

    /** The method that a call instruction names. */
    public static @Nullable Method method(Class<?> owner, String name, String descriptor) {
        String key = name + descriptor;
        Method best = null;
        for (Class<?> type : supertypes(owner)) {
            Method method = DECLARED.get(type).get(key);
            if (method == null) {
                continue;
            }
            if (type == owner || !type.isInterface()) {
                return method;
            }
            boolean inherited = !isStatic(method) && !Modifier.isPrivate(method.getModifiers());
            if (inherited && (best == null || best.getDeclaringClass().isAssignableFrom(type))) {
                best = method;
            }
        }
        return best;
    }

    /** The method that a virtual call runs for a receiver of exactly this class, or null if that is not plain. */
    public static @Nullable Method select(Class<?> receiver, Method declared) {
        if (isPlatform(receiver) || !declared.getDeclaringClass().isAssignableFrom(receiver)) {
            // Not cached, as a class of the JDK would keep the method's class from unloading.
            return findOverride(receiver, declared);
        }
        Map<Method, Optional<Method>> selected = SELECTED.get(receiver);
        Optional<Method> known = selected.get(declared);
        if (known == null) {
            known = Optional.ofNullable(findOverride(receiver, declared));
            selected.put(declared, known);
        }
        return known.orElse(null);
    }

    private static @Nullable Method findOverride(Class<?> receiver, Method declared) {
        Method found = method(receiver, declared.getName(), descriptor(declared));
        if (found == null || (found.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE | Modifier.ABSTRACT)) != 0) {
            return null;
        }
        Class<?> above = declared.getDeclaringClass();
        Class<?> below = found.getDeclaringClass();
        boolean overrides = (declared.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                || (above.getClassLoader() == below.getClassLoader()
                        && above.getPackageName().equals(below.getPackageName()));
        return overrides ? found : null;
    }

    /** The class, its superclasses, and then all their interfaces. */
    private static List<Class<?>> supertypes(Class<?> owner) {
        List<Class<?>> types = new ArrayList<>();
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            types.add(type);
        }
        if (owner.isInterface()) {
            types.add(Object.class);
        }
        for (int i = 0; i < types.size(); i++) {
            for (Class<?> implemented : types.get(i).getInterfaces()) {
                if (!types.contains(implemented)) {
                    types.add(implemented);
                }
            }
        }
        return types;
    }
}
