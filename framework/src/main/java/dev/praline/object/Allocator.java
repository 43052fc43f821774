package dev.praline.object;

import dev.praline.internal.storage.SizeProfile;

/**
 * Makes empty objects, each with fields for the properties that the earlier ones came to have. Keep one in a final field
 * for each place in the guest program, or each guest class, that makes objects. See {@link GenerateSizes}.
 */
@SuppressWarnings("exports")
public final class Allocator<T extends DynamicObject> extends SizeProfile {
    private final ObjectSizes<T> sizes;
    private final Shape emptyShape;

    Allocator(ObjectSizes<T> sizes, Shape emptyShape) {
        super(sizes, emptyShape);
        this.sizes = sizes;
        this.emptyShape = emptyShape;
    }

    /** A new object. Compiled code that knows the allocator does not allocate one that is short-lived. */
    public T allocate() {
        T object = sizes.create(size(), emptyShape);
        observe(object);
        return object;
    }
}
