package dev.praline.evaluator.emit;

import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** What generated classes may name, given this module's class loader and the exports that it sees. */
public final class Access {
    private static final ClassValue<Boolean> NAMEABLE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return isExported(type) && isVisible(type);
        }
    };

    private Access() {}

    public static boolean canName(Class<?> type) {
        return type.isArray() ? canName(type.getComponentType()) : type.isPrimitive() || NAMEABLE.get(type);
    }

    private static boolean isExported(Class<?> type) {
        Module own = Access.class.getModule();
        own.addReads(type.getModule());
        return Modifier.isPublic(type.getModifiers()) && type.getModule().isExported(type.getPackageName(), own);
    }

    private static boolean isVisible(Class<?> type) {
        try {
            return !type.isHidden() && Class.forName(type.getName(), false, Access.class.getClassLoader()) == type;
        } catch (ClassNotFoundException | LinkageError invisible) {
            return false;
        }
    }

    /** Whether an instruction can use the member, which takes naming its class and every type that it declares. */
    public static boolean canUse(Member member) {
        if (!Modifier.isPublic(member.getModifiers()) || !canName(member.getDeclaringClass())) {
            return false;
        } else if (member instanceof Field field) {
            return canName(field.getType());
        }
        for (Class<?> parameter : ((Executable) member).getParameterTypes()) {
            if (!canName(parameter)) {
                return false;
            }
        }
        return !(member instanceof Method method) || canName(method.getReturnType());
    }

    /** The type itself if it can be named, or else its nearest superclass that can. */
    public static Class<?> erase(Class<?> type) {
        if (type.isArray()) {
            return erase(type.getComponentType()).arrayType();
        }
        Class<?> erased = type;
        while (!canName(erased)) {
            erased = erased.isInterface() ? Object.class : erased.getSuperclass();
        }
        return erased;
    }

    public static MethodType erase(MethodType type) {
        Class<?>[] parameters = type.parameterArray();
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = erase(parameters[i]);
        }
        return MethodType.methodType(erase(type.returnType()), parameters);
    }
}
