package dev.praline.evaluator.resume;

import org.jspecify.annotations.Nullable;

/** A method as real bytecode, entered at one of its loop headers. */
public abstract class Continuation {
    protected Continuation() {}

    /** Takes the slots of an {@link Activation}, and returns the method's result, boxed. */
    public abstract @Nullable Object run(long[] bits, @Nullable Object[] references) throws Throwable;
}
