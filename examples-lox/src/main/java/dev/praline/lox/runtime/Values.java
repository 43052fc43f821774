package dev.praline.lox.runtime;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.NullValue;
import dev.praline.strings.GuestString;

/** What holds for values of every type. */
public final class Values {
    public static final Object NIL = new NullValue("nil");

    private Values() {}

    public static boolean isForeign(Object value) {
        return !(value == NIL
                || value instanceof Double
                || value instanceof LoxInstance
                || value instanceof GuestString
                || value instanceof Boolean
                || value instanceof LoxCallable);
    }

    /** Tests the right side first: it is often a literal, and then only one case is compiled. */
    public static boolean areEqual(Object left, Object right) {
        if (right instanceof Double number) {
            return left instanceof Double other && other.doubleValue() == number.doubleValue();
        } else if (right instanceof Boolean truth) {
            return left instanceof Boolean other && other.booleanValue() == truth.booleanValue();
        } else if (right instanceof GuestString string) {
            return left instanceof GuestString other && other.contentEquals(string);
        }
        return left == right;
    }

    @Boundary
    public static String show(Object value) {
        String text = isForeign(value) ? InteropLibrary.display(value) : value.toString();
        return value instanceof Double && text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }
}
