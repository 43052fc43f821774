package dev.praline.tck.snippets;

import dev.praline.CallTarget;
import dev.praline.ValueModel;
import dev.praline.internal.runtime.Target;
import dev.praline.tck.Outcome;
import dev.praline.tck.internal.Session;
import dev.praline.tck.internal.Setup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A fresh tree of one snippet, in a session of its own. */
final class Trial implements AutoCloseable {
    private final Session session;
    private final boolean compiles;
    private final Target target;
    private final Map<Snippet, CallTarget> constructors = new HashMap<>();
    private @Nullable TreeState whenCompiled;

    Trial(Setup setup, Snippet snippet) {
        this.session = new Session(setup);
        this.compiles = setup.tier().compiles();
        this.target = (Target) define(snippet);
    }

    private CallTarget define(Snippet snippet) {
        CallTarget result = values().findCallTarget(session.eval(Snippet.FUNCTION_NAME, snippet.source));
        return result != null ? result : session.requireFunction(Snippet.FUNCTION_NAME);
    }

    ValueModel values() {
        return session.values();
    }

    /** New values each time, since the snippet may change them. */
    Object[] arguments(Input input) {
        return input.values().stream()
                .map(value -> session.call(constructors.computeIfAbsent(value, this::define)))
                .toArray();
    }

    /** Calls the snippet, as compiled code if the tier has that and the tree has run, and shows the result first. */
    Outcome call(Object[] arguments, Consumer<Object> resultObserver) {
        return session.observe(() -> {
            if (compiles && target.hasRun() && target.unit() == null) {
                session.compile(target);
                whenCompiled = state();
            }
            Object result = session.call(target, arguments);
            resultObserver.accept(result);
            return result;
        });
    }

    Outcome call(Input input) {
        return call(arguments(input), result -> {});
    }

    TreeState state() {
        return new TreeState(target.getRootNode());
    }

    /** The fields that no longer hold what the snippet's valid code takes them to hold. */
    List<String> staleFields() {
        return whenCompiled == null || target.unit() == null ? List.of() : whenCompiled.differences(state());
    }

    @Override
    public void close() {
        session.close();
    }
}
