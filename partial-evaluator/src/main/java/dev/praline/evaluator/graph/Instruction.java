package dev.praline.evaluator.graph;

import org.jspecify.annotations.Nullable;

/** An operation applied to inputs, and the value that it gives, if any. */
public final class Instruction extends Variable {
    public final Operation operation;
    public final Value[] inputs;

    /**
     * For an operation that can deoptimize, where to resume. For one with a side effect, the state after it, which is
     * null if the back end has no use for it. A store that never had a state initializes a new object or is otherwise
     * unseen by the program, so the state before it holds after it.
     */
    public @Nullable FrameState state;

    /** For a call, the state while the callee runs. Null if the back end has no use for it. */
    public @Nullable FrameState stateDuring;

    Instruction(int id, Operation operation, Stamp stamp, Value[] inputs) {
        super(id, stamp);
        this.operation = operation;
        this.inputs = inputs;
    }
}
