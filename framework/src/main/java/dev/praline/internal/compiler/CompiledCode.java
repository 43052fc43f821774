package dev.praline.internal.compiler;

import org.jspecify.annotations.Nullable;

/** The code of one unit. It is activated at most once, and then invalidated at most once. */
public abstract class CompiledCode {
    protected CompiledCode() {}

    /**
     * The generic entry. It unboxes the arguments and runs the code, or hands arguments that do not fit its signature
     * to {@link Callee#interpret}. It never throws {@link UnfitResult}.
     */
    public abstract Object call(@Nullable Object[] arguments);

    /** Makes the calls that other units make with this code's signature come here. */
    public abstract void activate();

    /** Ends those calls, and makes running activations leave at their next validity check, on all threads. */
    public abstract void invalidate();

    /** Reports the exits taken so far, for a back end that does not learn of them at once. */
    public void reportExits() {}

    /** The size for a trace, with its unit: "412 bytes of bytecode". */
    public abstract String describeSize();
}
