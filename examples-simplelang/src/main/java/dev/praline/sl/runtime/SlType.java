package dev.praline.sl.runtime;

import dev.praline.strings.GuestString;
import org.jspecify.annotations.Nullable;

/** What {@code typeOf} returns. */
public enum SlType {
    NUMBER("Number"),
    STRING("String"),
    BOOLEAN("Boolean"),
    OBJECT("Object"),
    FUNCTION("Function"),
    NULL("NULL");

    private final String displayName;

    SlType(String displayName) {
        this.displayName = displayName;
    }

    /** The type of a value, or null for a type, which has none. */
    public static @Nullable SlType of(Object value) {
        if (Numbers.isNumber(value)) {
            return NUMBER;
        } else if (value instanceof GuestString) {
            return STRING;
        } else if (value instanceof Boolean) {
            return BOOLEAN;
        } else if (value instanceof SlObject) {
            return OBJECT;
        } else if (value instanceof SlFunction) {
            return FUNCTION;
        }
        return value == SlNull.INSTANCE ? NULL : null;
    }

    @Override
    public String toString() {
        return displayName;
    }
}
