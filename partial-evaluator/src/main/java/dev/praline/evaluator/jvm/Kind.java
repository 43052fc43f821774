package dev.praline.evaluator.jvm;

/** The kinds of value that the JVM computes with. Booleans, bytes, chars and shorts are ints. */
public enum Kind {
    INT(int.class),
    LONG(long.class),
    FLOAT(float.class),
    DOUBLE(double.class),
    REFERENCE(Object.class),
    VOID(void.class);

    public final Class<?> type;

    Kind(Class<?> type) {
        this.type = type;
    }

    public static Kind of(Class<?> type) {
        if (!type.isPrimitive()) {
            return REFERENCE;
        } else if (type == long.class) {
            return LONG;
        } else if (type == double.class) {
            return DOUBLE;
        } else if (type == float.class) {
            return FLOAT;
        }
        return type == void.class ? VOID : INT;
    }

    /** How many local or stack slots a value takes. */
    public int slots() {
        return this == VOID ? 0 : this == LONG || this == DOUBLE ? 2 : 1;
    }

    public boolean isInteger() {
        return this == INT || this == LONG;
    }
}
