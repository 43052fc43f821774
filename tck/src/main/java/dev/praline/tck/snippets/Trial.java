package dev.praline.tck.snippets;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.internal.runtime.Target;
import dev.praline.interop.InteropLibrary;
import dev.praline.tck.Outcome;
import dev.praline.tck.internal.Session;
import dev.praline.tck.internal.Setup;
import dev.praline.tck.internal.Values;
import dev.praline.tck.interop.Protocol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A fresh tree of one snippet, in a session of its own. */
final class Trial implements AutoCloseable {
    private static final Pattern FUNCTION_NAME = Pattern.compile("\\b" + Snippet.FUNCTION_NAME + "\\b");

    private final Session session;
    private final boolean compiles;
    private final Object function;
    private final Target target;
    private final Map<Snippet, Object> constructors = new HashMap<>();
    private @Nullable TreeState whenCompiled;

    Trial(Setup setup, Snippet snippet) {
        this.session = new Session(setup);
        this.compiles = setup.tier().compiles();
        this.function = define(Snippet.FUNCTION_NAME, snippet.source);
        this.target = (Target) Values.targetOf(function);
    }

    /** Under a name of its own, as a second definition could change the function under test. */
    private Object defineValue(Snippet value) {
        String name = Snippet.FUNCTION_NAME + Integer.toUnsignedString(value.source.hashCode());
        return define(name, FUNCTION_NAME.matcher(value.source).replaceAll(name));
    }

    private Object define(String name, String source) {
        Object result = session.eval(Snippet.FUNCTION_NAME, source);
        return InteropLibrary.getUncached().isExecutable(result) ? result : session.requireFunction(name);
    }

    /** Checks a value of this trial's context against the interop protocol. */
    void assertFollowsProtocol(Object value) {
        session.enter(() -> {
            Protocol.assertFollowedBy(value);
            return value;
        });
    }

    /** Checks the top scope, in which the snippet is defined by now. */
    void assertScopeFollowsProtocol() {
        session.scope().ifPresent(scope -> {
            assertTrue(InteropLibrary.getUncached().isScope(scope), "getScope gives what does not say isScope");
            assertFollowsProtocol(scope);
        });
    }

    /** New values each time, since the snippet may change them. */
    Object[] arguments(Input input) {
        return input.values().stream()
                .map(value -> session.execute(constructors.computeIfAbsent(value, this::defineValue)))
                .toArray();
    }

    /** Calls the snippet, as compiled code if the tier has that and the tree has run, and shows the result first. */
    Outcome call(Object[] arguments, Consumer<Object> resultObserver) {
        return session.observe(() -> {
            if (compiles && target.hasRun() && target.unit() == null) {
                session.compile(target);
                whenCompiled = state();
            }
            Object result = session.execute(function, arguments);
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
