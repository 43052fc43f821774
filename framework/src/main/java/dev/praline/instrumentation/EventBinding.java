package dev.praline.instrumentation;

import dev.praline.CompilerDirectives.Boundary;

/**
 * An attached listener or factory.
 *
 * @param <T> what was attached
 */
public final class EventBinding<T> {
    final SourceSectionFilter filter;
    final ExecutionEventNodeFactory factory;
    private final Instrumenter instrumenter;
    private final T element;

    EventBinding(Instrumenter instrumenter, SourceSectionFilter filter, T element, ExecutionEventNodeFactory factory) {
        this.instrumenter = instrumenter;
        this.filter = filter;
        this.element = element;
        this.factory = factory;
    }

    public T getElement() {
        return element;
    }

    /** Detaches it, from any thread, and takes out the wrappers that nothing else needs. Doing so again does nothing. */
    @Boundary
    public void dispose() {
        instrumenter.detach(this);
    }

    public boolean isDisposed() {
        return !instrumenter.bindings().contains(this);
    }
}
