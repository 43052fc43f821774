package dev.praline.internal.host;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** Reads an array of any class. Where the class is a constant, the tests fold and a plain array access is left. */
public final class JavaArrays {
    private JavaArrays() {}

    public static int length(Object array, Class<?> type) {
        if (type == int[].class) {
            return ((int[]) array).length;
        } else if (type == long[].class) {
            return ((long[]) array).length;
        } else if (type == double[].class) {
            return ((double[]) array).length;
        } else if (type == byte[].class) {
            return ((byte[]) array).length;
        }
        return array instanceof Object[] objects ? objects.length : Array.getLength(array);
    }

    public static @Nullable Object get(Object array, Class<?> type, int index) {
        if (type == int[].class) {
            return ((int[]) array)[index];
        } else if (type == long[].class) {
            return ((long[]) array)[index];
        } else if (type == double[].class) {
            return ((double[]) array)[index];
        } else if (type == byte[].class) {
            return ((byte[]) array)[index];
        } else if (type == char[].class) {
            return ((char[]) array)[index];
        } else if (type == short[].class) {
            return ((short[]) array)[index];
        } else if (type == float[].class) {
            return ((float[]) array)[index];
        } else if (type == boolean[].class) {
            return ((boolean[]) array)[index];
        }
        return ((Object[]) array)[index];
    }
}
