package dev.praline.evaluator.jvm;

import org.jspecify.annotations.Nullable;

/**
 * Primitives as 64 bits, the form in which constants and the resumer hold them: integers sign-extended, and floats and
 * doubles as their raw bits.
 */
public final class Bits {
    private Bits() {}

    public static long of(float value) {
        return Float.floatToRawIntBits(value);
    }

    public static long of(double value) {
        return Double.doubleToRawLongBits(value);
    }

    public static float toFloat(long bits) {
        return Float.intBitsToFloat((int) bits);
    }

    public static double toDouble(long bits) {
        return Double.longBitsToDouble(bits);
    }

    /** The bits of any boxed primitive. */
    public static long unbox(Object box) {
        if (box instanceof Boolean value) {
            return value ? 1 : 0;
        } else if (box instanceof Character value) {
            return value;
        } else if (box instanceof Float value) {
            return of(value.floatValue());
        } else if (box instanceof Double value) {
            return of(value.doubleValue());
        }
        return ((Number) box).longValue();
    }

    /** The box of a value of the primitive type. */
    public static Object box(Class<?> primitive, long bits) {
        if (primitive == long.class) {
            return bits;
        } else if (primitive == int.class) {
            return (int) bits;
        } else if (primitive == boolean.class) {
            return (bits & 1) != 0;
        } else if (primitive == double.class) {
            return toDouble(bits);
        } else if (primitive == float.class) {
            return toFloat(bits);
        } else if (primitive == char.class) {
            return (char) bits;
        } else if (primitive == short.class) {
            return (short) bits;
        }
        return (byte) bits;
    }

    /** The class of a primitive type's boxes. */
    public static Class<?> boxClass(Class<?> primitive) {
        return box(primitive, 0).getClass();
    }

    /** The primitive type that a class boxes, or null. */
    public static @Nullable Class<?> primitiveOf(Class<?> type) {
        if (type == Long.class) {
            return long.class;
        } else if (type == Integer.class) {
            return int.class;
        } else if (type == Boolean.class) {
            return boolean.class;
        } else if (type == Double.class) {
            return double.class;
        } else if (type == Float.class) {
            return float.class;
        } else if (type == Character.class) {
            return char.class;
        } else if (type == Short.class) {
            return short.class;
        }
        return type == Byte.class ? byte.class : null;
    }
}
