package dev.praline.sl.runtime;

import dev.praline.interop.InteropLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;
import dev.praline.nodes.standard.StandardObject;
import dev.praline.object.GenerateSizes;
import dev.praline.object.Shape;
import dev.praline.strings.GuestString;

/** What {@code new()} makes. The constructor only stores, so compiled code need not allocate a short-lived one. */
@ExportLibrary(InteropLibrary.class)
@GenerateSizes
public class SlObject extends StandardObject {
    public SlObject(Shape emptyShape) {
        super(emptyShape);
    }

    @Override
    protected SlForeign importer(boolean cached) {
        return cached ? SlForeign.create() : SlForeign.getUncached();
    }

    @Override
    protected Object toKey(String name) {
        return Strings.toKey(GuestString.fromJavaString(name));
    }

    @ExportMessage
    boolean hasMetaObject() {
        return true;
    }

    @ExportMessage
    Object getMetaObject() {
        return SlType.OBJECT;
    }

    @Override
    public String toString() {
        return "Object";
    }
}
