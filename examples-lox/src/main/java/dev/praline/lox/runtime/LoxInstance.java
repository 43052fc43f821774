package dev.praline.lox.runtime;

import dev.praline.object.DynamicObject;
import dev.praline.object.Shape;

/** An object. Its class is the dynamic type of its shape. */
public final class LoxInstance extends DynamicObject {
    public LoxInstance(Shape emptyShape) {
        super(emptyShape);
    }

    @Override
    public String toString() {
        return getShape().getDynamicType() + " instance";
    }
}
