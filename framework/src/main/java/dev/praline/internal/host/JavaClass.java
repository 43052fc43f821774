package dev.praline.internal.host;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The public members that one class declares, whatever any policy says. All contexts share it, and its handles. */
final class JavaClass {
    /** For classes that outlive the framework's own, which a {@link ClassValue} on them would keep alive. */
    private static final Map<Class<?>, JavaClass> LASTING = new ConcurrentHashMap<>();

    private static final ClassValue<JavaClass> OTHERS = new ClassValue<>() {
        @Override
        protected JavaClass computeValue(Class<?> type) {
            return new JavaClass(type);
        }
    };

    final Map<String, List<Operation>> methods = new HashMap<>();
    final List<Operation> constructors = new ArrayList<>();
    final Map<String, Operation> getters = new HashMap<>();
    final Map<String, Operation> setters = new HashMap<>();

    /** For an array, what takes a receiver, an index and an element. */
    final @Nullable Operation elementSetter;

    /** For an interface with one abstract method, that method. */
    final @Nullable Method functionalMethod;

    private JavaClass(Class<?> type) {
        // Asking for all declared methods would fail if a private one names a class that is not installed.
        Method[] declared = Arrays.stream(type.getMethods())
                .filter(method -> method.getDeclaringClass() == type)
                .toArray(Method[]::new);
        for (Method method : declared) {
            if (!bridgesToAnother(method, declared)) {
                methods.computeIfAbsent(method.getName(), name -> new ArrayList<>())
                        .add(Operation.calling(method));
            }
        }
        if (!Modifier.isAbstract(type.getModifiers())) {
            for (Constructor<?> constructor : type.getConstructors()) {
                constructors.add(Operation.calling(constructor));
            }
        }
        for (Field field : type.getFields()) {
            if (field.getDeclaringClass() == type) {
                getters.put(field.getName(), Operation.reading(field));
                if (!Modifier.isFinal(field.getModifiers())) {
                    setters.put(field.getName(), Operation.writing(field));
                }
            }
        }
        elementSetter = type.isArray() ? Operation.writingElementOf(type) : null;
        functionalMethod = Reflection.functionalMethodOf(type);
    }

    static JavaClass of(Class<?> type) {
        return outlivesFramework(type) ? LASTING.computeIfAbsent(type, JavaClass::new) : OTHERS.get(type);
    }

    private static boolean outlivesFramework(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        ClassLoader own = JavaClass.class.getClassLoader();
        while (own != null && own != loader) {
            own = own.getParent();
        }
        return own == loader && !type.isHidden();
    }

    /** A bridge with no such sibling stays: it is how a public class offers a method of a hidden superclass. */
    private static boolean bridgesToAnother(Method method, Method[] declared) {
        if (method.isBridge()) {
            for (Method other : declared) {
                if (!other.isBridge() && other.getName().equals(method.getName()) && covers(method, other)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean covers(Method bridge, Method other) {
        Class<?>[] wide = bridge.getParameterTypes();
        Class<?>[] narrow = other.getParameterTypes();
        for (int i = 0; i < wide.length && i < narrow.length; i++) {
            if (!wide[i].isAssignableFrom(narrow[i])) {
                return false;
            }
        }
        return wide.length == narrow.length;
    }
}
