package dev.praline.sl.runtime;

import dev.praline.interop.IdentityObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;

/** The value of a missing argument or result. */
@ExportLibrary(InteropLibrary.class)
public final class SlNull implements IdentityObject {
    public static final SlNull INSTANCE = new SlNull();

    private SlNull() {}

    @ExportMessage
    boolean isNull() {
        return true;
    }

    @ExportMessage
    boolean hasMetaObject() {
        return true;
    }

    @ExportMessage
    Object getMetaObject() {
        return SlType.NULL;
    }

    @Override
    public String toString() {
        return "NULL";
    }
}
