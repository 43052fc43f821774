package dev.praline.internal.host;

import dev.praline.interop.InteropLibrary;
import java.lang.invoke.MethodType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Java type that guest values are converted to, with the type arguments that views of them need. */
final class JavaType {
    private static final JavaType[] NONE = {};

    static final JavaType OBJECT = of(Object.class);

    final Class<?> raw;

    /** The box of a primitive type, and otherwise the type itself. */
    final Class<?> boxed;

    /** Those that can lead to this type, the best first. */
    final List<Conversion> conversions;

    /** The type arguments or, for an array, the component type. */
    private final JavaType[] arguments;

    JavaType(Class<?> raw, JavaType... arguments) {
        this.raw = raw;
        this.boxed = raw.isPrimitive() ? MethodType.methodType(raw).wrap().returnType() : raw;
        this.arguments = arguments;
        this.conversions = Conversion.leadingTo(raw, boxed);
    }

    static JavaType of(Type type) {
        return of(type, Map.of());
    }

    /** @param known what type variables stand for. Any other stands for its bound */
    private static JavaType of(Type type, Map<Type, JavaType> known) {
        if (type instanceof ParameterizedType generic) {
            return new JavaType(erase(generic), allOf(generic.getActualTypeArguments(), known));
        } else if (type instanceof WildcardType wildcard) {
            Type[] lower = wildcard.getLowerBounds();
            return of(lower.length > 0 ? lower[0] : wildcard.getUpperBounds()[0], known);
        } else if (type instanceof GenericArrayType array) {
            JavaType component = of(array.getGenericComponentType(), known);
            return new JavaType(component.raw.arrayType(), component);
        }
        Class<?> raw = erase(type);
        JavaType argument = known.get(type);
        if (argument != null && raw.isAssignableFrom(argument.raw)) {
            return argument;
        }
        return raw.isArray() ? new JavaType(raw, of(raw.getComponentType())) : new JavaType(raw, NONE);
    }

    static JavaType[] allOf(Type[] types) {
        return allOf(types, Map.of());
    }

    private static JavaType[] allOf(Type[] types, Map<Type, JavaType> known) {
        JavaType[] all = new JavaType[types.length];
        for (int i = 0; i < all.length; i++) {
            all[i] = of(types[i], known);
        }
        return all;
    }

    private static Class<?> erase(Type type) {
        if (type instanceof ParameterizedType generic) {
            return (Class<?>) generic.getRawType();
        } else if (type instanceof GenericArrayType array) {
            return erase(array.getGenericComponentType()).arrayType();
        }
        return type instanceof TypeVariable<?> variable ? erase(variable.getBounds()[0]) : (Class<?>) type;
    }

    /** A type argument, which is {@code Object} for a raw type. */
    JavaType argument(int index) {
        return index < arguments.length ? arguments[index] : OBJECT;
    }

    /** What a method that this interface declares or inherits returns, given this type's arguments. */
    JavaType resultOf(Method method) {
        Map<Type, JavaType> known = new HashMap<>();
        for (int i = 0; i < arguments.length; i++) {
            known.put(raw.getTypeParameters()[i], arguments[i]);
        }
        for (Type parent : raw.getGenericInterfaces()) {
            if (method.getDeclaringClass().isAssignableFrom(erase(parent))) {
                return of(parent, known).resultOf(method);
            }
        }
        return of(method.getGenericReturnType(), known);
    }

    /** Whether Java would prefer a parameter of this type to one of the other, or they are the same. */
    boolean isAsSpecificAs(JavaType other) {
        return raw == other.raw || (!other.raw.isPrimitive() && other.raw.isAssignableFrom(boxed));
    }

    /** The best conversion of a value to this type, or null if there is none. */
    @Nullable
    Conversion conversionOf(Object value, InteropLibrary library) {
        for (Conversion conversion : conversions) {
            if (conversion.applies(value, library, this)) {
                return conversion;
            }
        }
        return null;
    }
}
