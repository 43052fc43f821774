package dev.praline.sl.runtime;

import dev.praline.object.DynamicObject;
import dev.praline.object.Shape;

/** What {@code new()} makes. The constructor only stores, so compiled code need not allocate a short-lived one. */
public final class SlObject extends DynamicObject {
    public SlObject(Shape emptyShape) {
        super(emptyShape);
    }

    @Override
    public String toString() {
        return "Object";
    }
}
