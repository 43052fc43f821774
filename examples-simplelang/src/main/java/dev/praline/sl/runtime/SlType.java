package dev.praline.sl.runtime;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.IdentityObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;
import dev.praline.strings.GuestString;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** What {@code typeOf} returns. */
@ExportLibrary(InteropLibrary.class)
public enum SlType implements IdentityObject {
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

    public static boolean isForeign(Object value) {
        return !(value instanceof Long
                || value instanceof SlObject
                || value == SlNull.INSTANCE
                || value instanceof GuestString
                || value instanceof Boolean
                || value instanceof SlFunction
                || value instanceof BigInteger
                || value instanceof SlType);
    }

    /** The type of a value, or null for a type or a foreign value. */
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

    @ExportMessage
    boolean isMetaObject() {
        return true;
    }

    /** A foreign value is of the type whose operations it supports. */
    @ExportMessage
    public boolean isMetaInstance(Object value) {
        return this == (isForeign(value) ? ofForeign(value) : of(value));
    }

    @Boundary
    public static @Nullable SlType ofForeign(Object value) {
        Object imported = SlForeign.getUncached().importValue(value);
        InteropLibrary library = InteropLibrary.getUncached(imported);
        if (!isForeign(imported)) {
            return of(imported);
        } else if (library.isExecutable(value)) {
            return FUNCTION;
        }
        return library.hasMembers(value) ? OBJECT : null;
    }

    @ExportMessage(name = "getMetaSimpleName")
    @ExportMessage(name = "getMetaQualifiedName")
    @Override
    public String toString() {
        return displayName;
    }
}
