package dev.praline.internal.host;

import dev.praline.CompilerDirectives.CompilationFinal;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * Calls a method handle without boxing. An exact call names its types in the source, so every handle is adapted to one
 * shape: the receiver, and an {@code Object} and a {@code long} for each argument, of which it takes one. In compiled code
 * the handle is a constant, so HotSpot removes the adapters and inlines the Java method.
 */
final class Invoker {
    /** The operands that the shape has room for. Longer calls pass an array. */
    private static final int WIDTH = 5;

    private final MethodHandle handle;
    private final Class<?> result;

    /** The receiver comes first, even if there is none. */
    @CompilationFinal(dimensions = 1)
    private final Class<?>[] operands;

    // Class.isPrimitive would stay a call in compiled code.
    private final boolean returnsPrimitive;

    @CompilationFinal(dimensions = 1)
    private final boolean[] isPrimitive;

    Invoker(MethodHandle target, boolean takesReceiver) {
        MethodHandle uniform = takesReceiver ? target : MethodHandles.dropArguments(target, 0, Object.class);
        this.result = uniform.type().returnType();
        this.operands = uniform.type().parameterArray();
        this.returnsPrimitive = result.isPrimitive();
        this.isPrimitive = new boolean[operands.length];
        for (int i = 0; i < operands.length; i++) {
            isPrimitive[i] = operands[i].isPrimitive();
        }
        this.handle = operands.length <= WIDTH
                ? toCommonShape(uniform)
                : uniform.asType(uniform.type().generic()).asSpreader(Object[].class, operands.length);
    }

    private static MethodHandle toCommonShape(MethodHandle target) {
        MethodType type = target.type();
        MethodHandle adapted = target;
        int[] sources = new int[type.parameterCount()];
        Class<?>[] carriers = new Class<?>[sources.length];
        for (int i = 0; i < sources.length; i++) {
            Class<?> operand = type.parameterType(i);
            sources[i] = operand.isPrimitive() ? WIDTH + i - 1 : i;
            carriers[i] = operand.isPrimitive() ? long.class : Object.class;
            if (isFloating(operand)) {
                adapted = MethodHandles.filterArguments(
                        adapted, i, ofDouble("longBitsToDouble", double.class, long.class, operand, long.class));
            }
        }
        Class<?> result = type.returnType();
        if (isFloating(result)) {
            adapted = MethodHandles.filterReturnValue(
                    adapted, ofDouble("doubleToRawLongBits", long.class, double.class, long.class, result));
        }
        Class<?> carrier = result.isPrimitive() ? long.class : Object.class;
        MethodType shape = MethodType.methodType(carrier, Collections.nCopies(WIDTH, Object.class))
                .appendParameterTypes(Collections.nCopies(WIDTH - 1, long.class));
        adapted = MethodHandles.explicitCastArguments(adapted, MethodType.methodType(carrier, carriers));
        return MethodHandles.permuteArguments(adapted, shape, sources);
    }

    private static boolean isFloating(Class<?> type) {
        return type == double.class || type == float.class;
    }

    /** A static method of {@link Double}, cast to another result and parameter. */
    private static MethodHandle ofDouble(
            String name, Class<?> result, Class<?> parameter, Class<?> castResult, Class<?> castParameter) {
        try {
            return MethodHandles.explicitCastArguments(
                    MethodHandles.publicLookup()
                            .findStatic(Double.class, name, MethodType.methodType(result, parameter)),
                    MethodType.methodType(castResult, castParameter));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    /** Takes the receiver and the arguments, each of just its parameter's type or box. A void result is null. */
    @Nullable
    Object invoke(@Nullable Object[] values) throws Throwable {
        if (operands.length > WIDTH) {
            return (Object) handle.invokeExact(values);
        }
        Object a = reference(values, 0);
        Object b = reference(values, 1);
        Object c = reference(values, 2);
        Object d = reference(values, 3);
        Object e = reference(values, 4);
        long q = bits(values, 1);
        long r = bits(values, 2);
        long s = bits(values, 3);
        long t = bits(values, 4);
        return returnsPrimitive
                ? box((long) handle.invokeExact(a, b, c, d, e, q, r, s, t))
                : (Object) handle.invokeExact(a, b, c, d, e, q, r, s, t);
    }

    private @Nullable Object reference(@Nullable Object[] values, int index) {
        return index < operands.length && !isPrimitive[index] ? values[index] : null;
    }

    @SuppressWarnings("NullAway") // The value for a primitive is a box.
    private long bits(@Nullable Object[] values, int index) {
        if (index >= operands.length || !isPrimitive[index]) {
            return 0;
        }
        Class<?> type = operands[index];
        Object value = values[index];
        if (type == long.class) {
            return (Long) value;
        } else if (type == int.class) {
            return (Integer) value;
        } else if (type == double.class) {
            return Double.doubleToRawLongBits((Double) value);
        } else if (type == float.class) {
            return Double.doubleToRawLongBits((Float) value);
        } else if (type == boolean.class) {
            return (Boolean) value ? 1 : 0;
        }
        return type == char.class ? (Character) value : ((Number) value).longValue();
    }

    private @Nullable Object box(long bits) {
        if (result == long.class) {
            return bits;
        } else if (result == int.class) {
            return (int) bits;
        } else if (result == double.class) {
            return Double.longBitsToDouble(bits);
        } else if (result == float.class) {
            return (float) Double.longBitsToDouble(bits);
        } else if (result == boolean.class) {
            return bits != 0;
        } else if (result == char.class) {
            return (char) bits;
        } else if (result == short.class) {
            return (short) bits;
        }
        return result == byte.class ? (Object) (byte) bits : null;
    }
}
