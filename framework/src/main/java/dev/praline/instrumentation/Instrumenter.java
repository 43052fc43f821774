package dev.praline.instrumentation;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.RootCallTarget;
import dev.praline.embed.Context;
import dev.praline.internal.embed.ContextHandle;
import dev.praline.internal.embed.ContextState;
import dev.praline.internal.runtime.TreeObserver;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Attaches tools to the code of one context. Any thread may attach and detach while that code runs. Compiled code that
 * is affected is discarded, and is compiled again with the tools in it.
 *
 * <p>A node that is running at that moment may report its end without its start, or the other way round.
 */
public final class Instrumenter {
    private final ContextState context;

    /** Guarded by this, as are changes to the bindings. */
    private final Map<RootCallTarget, Boolean> targets = new WeakHashMap<>();

    private volatile List<EventBinding<?>> bindings = List.of();

    private Instrumenter(ContextState context) {
        this.context = context;
    }

    /**
     * The context's instrumenter. A context that has none keeps no list of its code, so ask before it evaluates anything.
     *
     * @throws IllegalStateException if the first request comes after the context has loaded code
     */
    public static Instrumenter of(Context context) {
        return ofState(ContextHandle.stateOf(context));
    }

    /** {@link #of}, for Praline's own modules. */
    public static Instrumenter ofState(ContextState context) {
        return ((Observer) context.engine().observeTrees(new Observer(new Instrumenter(context)))).instrumenter;
    }

    private record Observer(Instrumenter instrumenter) implements TreeObserver {
        @Override
        public void created(RootCallTarget target) {
            synchronized (instrumenter) {
                instrumenter.targets.put(target, true);
            }
            inserted(target.getRootNode());
        }

        @Override
        public void inserted(Node subtree) {
            if (!instrumenter.bindings.isEmpty()) {
                instrumenter.update(subtree);
            }
        }
    }

    /** Has a listener hear of every place that matches, in the code that is loaded and in all that follows. */
    @Boundary
    public <T extends ExecutionEventListener> EventBinding<T> attachExecutionEventListener(
            SourceSectionFilter filter, T listener) {
        return attach(new EventBinding<>(this, filter, listener, place -> new ListenerNode(listener, place)));
    }

    /** Has a factory make a node for every place that matches, in the code that is loaded and in all that follows. */
    @Boundary
    public <T extends ExecutionEventNodeFactory> EventBinding<T> attachExecutionEventFactory(
            SourceSectionFilter filter, T factory) {
        return attach(new EventBinding<>(this, filter, factory, factory));
    }

    /**
     * Parses an expression as if it stood at a place. Execute the result with a frame of that place. Call both on a
     * thread that is running the context.
     *
     * @return null if the language has no such parser
     * @throws dev.praline.exception.SyntaxException if the text is not an expression
     */
    @Boundary
    public @Nullable RootNode parseInline(EventContext place, String expression) {
        String language = place.getInstrumentedSourceSection().getSource().getLanguage();
        Source source = Source.newBuilder(language, expression, "expression").build();
        RootNode parsed = context.session(language).parseInline(source, place.getInstrumentedNode());
        if (parsed != null) {
            parsed.adoptChildren();
        }
        return parsed;
    }

    private <T> EventBinding<T> attach(EventBinding<T> binding) {
        synchronized (this) {
            List<EventBinding<?>> more = new ArrayList<>(bindings);
            more.add(binding);
            bindings = List.copyOf(more);
        }
        try {
            updateAll();
        } catch (RuntimeException | Error failure) {
            // The caller gets no binding to dispose of.
            detach(binding);
            throw failure;
        }
        return binding;
    }

    void detach(EventBinding<?> binding) {
        synchronized (this) {
            bindings = bindings.stream().filter(other -> other != binding).toList();
        }
        updateAll();
    }

    List<EventBinding<?>> bindings() {
        return bindings;
    }

    private void updateAll() {
        List<RootCallTarget> loaded;
        synchronized (this) {
            loaded = new ArrayList<>(targets.keySet());
        }
        loaded.forEach(target -> update(target.getRootNode()));
    }

    private void update(Node top) {
        Weaver.update(top, this::bindings, context.engine()::advise);
    }
}
