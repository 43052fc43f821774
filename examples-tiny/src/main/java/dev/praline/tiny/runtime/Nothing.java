package dev.praline.tiny.runtime;

import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;

/** The value of a function that ends without {@code return}. */
@ExportLibrary(InteropLibrary.class)
public enum Nothing implements GuestObject {
    VALUE;

    @ExportMessage
    boolean isNull() {
        return true;
    }

    @Override
    public String toString() {
        return "nothing";
    }
}
