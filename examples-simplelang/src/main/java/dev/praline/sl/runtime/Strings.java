package dev.praline.sl.runtime;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.InteropLibrary;
import dev.praline.strings.GuestString;

/** Turns values into the strings that concatenation and property access use. */
public final class Strings {
    /** Oracle's SimpleLanguage has this one string for all objects and types. */
    private static final GuestString OPAQUE = GuestString.fromJavaString("[foreign object]");

    private Strings() {}

    @Boundary
    public static GuestString of(Object value) {
        if (value instanceof GuestString string) {
            return string;
        }
        return value instanceof SlObject || value instanceof SlType ? OPAQUE : GuestString.fromJavaString(show(value));
    }

    /** What {@code println} prints. */
    @Boundary
    public static String show(Object value) {
        return SlType.isForeign(value) ? InteropLibrary.display(value) : value.toString();
    }

    public static boolean isIndex(Object value) {
        return value instanceof Long number && number >= 0;
    }

    /**
     * The key that {@code object[value]} uses. Keys are strings, but one that spells an index is kept as a {@code
     * Long}, so that an object used as an array is stored as one.
     */
    @Boundary
    public static Object toKey(Object value) {
        GuestString key = of(value);
        long index = key.asIndex();
        return index >= 0 ? (Object) index : key;
    }
}
