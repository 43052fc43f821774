package dev.praline.nodes.standard;

import dev.praline.interop.IdentityObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.object.DynamicObject;
import dev.praline.object.Shape;
import org.jspecify.annotations.Nullable;

/**
 * An object whose properties other languages and the host can list, read, write, remove and invoke. If its dynamic
 * type is a meta object, that is its type. If that is a {@link ClassTable}, the methods are members too.
 */
@ExportLibrary(InteropLibrary.class)
public abstract class StandardObject extends DynamicObject implements IdentityObject {
    protected StandardObject(Shape emptyShape) {
        super(emptyShape);
    }

    /** The language's node for the values that are written: a new one if it is to be cached, or else the shared one. */
    protected abstract ImportNode importer(boolean cached);

    /** The key of the property with this name. Its {@code toString()} must give the name back. */
    protected Object toKey(String name) {
        return name;
    }

    @SuppressWarnings("unchecked") // A table only gets its own methods back.
    final @Nullable ClassTable<Object> classTable() {
        return getShape().getDynamicType() instanceof ClassTable<?> table ? (ClassTable<Object>) table : null;
    }
}
