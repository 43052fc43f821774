package dev.praline.lox.runtime;

import dev.praline.nodes.standard.StandardObject;
import dev.praline.object.GenerateSizes;
import dev.praline.object.Shape;

/** An object. Its class is the dynamic type of its shape. */
@GenerateSizes
public class LoxInstance extends StandardObject {
    LoxInstance(Shape emptyShape) {
        super(emptyShape);
    }

    @Override
    protected Foreign importer(boolean cached) {
        return cached ? Foreign.create() : Foreign.getUncached();
    }

    @Override
    public String toString() {
        return getShape().getDynamicType() + " instance";
    }
}
