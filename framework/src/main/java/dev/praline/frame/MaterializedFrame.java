package dev.praline.frame;

import org.jspecify.annotations.Nullable;

/** A frame that may outlive its call, as a closure's does. */
public final class MaterializedFrame extends VirtualFrame {
    /** Public for generated code alone. Use {@link FrameDescriptor#createFrame}. */
    public MaterializedFrame(
            FrameDescriptor descriptor, Object[] arguments, @Nullable Object[] references, long[] primitives) {
        super(descriptor, arguments, references, primitives);
    }
}
