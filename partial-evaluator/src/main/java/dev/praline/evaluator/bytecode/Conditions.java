package dev.praline.evaluator.bytecode;

import org.jspecify.annotations.Nullable;

/** Conditions as values, for generated code. A comparison has the name of its {@link Relation}. */
public final class Conditions {
    private Conditions() {}

    public static boolean eq(int left, int right) {
        return left == right;
    }

    public static boolean eq(@Nullable Object left, @Nullable Object right) {
        return left == right;
    }

    public static boolean ne(int left, int right) {
        return left != right;
    }

    public static boolean ne(@Nullable Object left, @Nullable Object right) {
        return left != right;
    }

    public static boolean lt(int left, int right) {
        return left < right;
    }

    public static boolean ge(int left, int right) {
        return left >= right;
    }

    public static boolean gt(int left, int right) {
        return left > right;
    }

    public static boolean le(int left, int right) {
        return left <= right;
    }

    public static @Nullable Class<?> classOf(@Nullable Object object) {
        return object == null ? null : object.getClass();
    }

    public static boolean fitsArray(Object array, @Nullable Object value) {
        return array.getClass() == Object[].class
                || value == null
                || array.getClass().getComponentType().isInstance(value);
    }
}
