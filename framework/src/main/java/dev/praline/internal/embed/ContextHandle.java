package dev.praline.internal.embed;

/** Leads Praline's own tools from a context to its state, out of sight of the API. */
public abstract class ContextHandle {
    private final ContextState state;

    protected ContextHandle(ContextState state) {
        this.state = state;
    }

    public static ContextState stateOf(ContextHandle context) {
        return context.state;
    }
}
