package dev.praline.frame;

import org.jspecify.annotations.Nullable;

/**
 * The frame that execute methods pass down. Keep it no longer than the call: store {@link #materialize()} instead.
 * Passing it to a method that is not inlined works, but compiled code then has to allocate it.
 */
public abstract sealed class VirtualFrame extends Frame permits MaterializedFrame {
    VirtualFrame(FrameDescriptor descriptor, Object[] arguments, @Nullable Object[] references, long[] primitives) {
        super(descriptor, arguments, references, primitives);
    }
}
