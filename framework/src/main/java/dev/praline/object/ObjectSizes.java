package dev.praline.object;

import dev.praline.internal.storage.Sizes;

/** The superclass of what {@link GenerateSizes} generates. */
@SuppressWarnings("exports")
public abstract class ObjectSizes<T extends DynamicObject> extends Sizes {
    /** For each size, how many fields it adds to the annotated class. */
    protected ObjectSizes(int[] numbers, int[] references) {
        super(numbers, references);
    }

    /** An object of one of the sizes. */
    protected abstract T create(int size, Shape emptyShape);

    /** An allocator for one site. */
    protected final Allocator<T> newAllocator(Shape emptyShape) {
        return new Allocator<>(this, emptyShape);
    }
}
