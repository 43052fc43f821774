package dev.praline.graal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.CompilationFailedException;
import dev.praline.frame.VirtualFrame;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.internal.runtime.Target;
import dev.praline.internal.runtime.Unit;
import dev.praline.nodes.RootNode;
import dev.praline.options.OptionValues;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** A root written in plain Java, which Graal compiles during its second call. */
abstract class Program extends RootNode {
    final List<CompilationEvent> events = Collections.synchronizedList(new ArrayList<>());
    final Target target;

    Program() {
        super(null);
        OptionValues options = OptionValues.defaults()
                .with(RuntimeOptions.BACKEND, RuntimeOptions.Backend.GRAAL)
                .with(RuntimeOptions.COMPILE_THRESHOLD, 2)
                .with(RuntimeOptions.SYNC_COMPILATION, true)
                .with(RuntimeOptions.ON_COMPILE_FAILURE, RuntimeOptions.FailureAction.THROW);
        Engine engine = new Engine(options, System.err);
        engine.addListener(events::add);
        target = new Target(this, engine);
    }

    abstract Object run(Object[] arguments);

    @Override
    public final Object execute(VirtualFrame frame) {
        return run(frame.getArguments());
    }

    Object call(Object... arguments) {
        return target.call(arguments);
    }

    /** Calls the program until it has code that these arguments do not invalidate. */
    void compileFor(Object... arguments) {
        for (int i = 0; i < 30; i++) {
            Unit before = target.unit();
            outcome(() -> call(arguments));
            if (before != null && before == target.unit()) {
                events.clear();
                return;
            }
        }
        throw new AssertionError("the code never settled: " + events);
    }

    /** Checks that the compiled code returns or throws what plain Java does. */
    void assertAgrees(Object... arguments) {
        assertNotNull(target.unit(), () -> "not compiled: " + events);
        assertEquals(
                outcome(() -> run(arguments)), outcome(() -> call(arguments)), () -> Arrays.deepToString(arguments));
    }

    private static String outcome(Supplier<Object> action) {
        try {
            return Arrays.deepToString(new Object[] {action.get()});
        } catch (CompilationFailedException e) {
            throw e;
        } catch (RuntimeException e) {
            return "threw " + e.getClass();
        }
    }

    /** Checks that the one event since the last compilation was a deoptimization for this reason. */
    void assertDeoptimized(String reason, boolean invalidated) {
        assertEquals(1, events.size(), events::toString);
        CompilationEvent.Deoptimized event = (CompilationEvent.Deoptimized) events.get(0);
        assertTrue(event.reason().contains(reason), event::toString);
        assertEquals(invalidated, event.invalidated());
    }

    void assertStillCompiled() {
        assertEquals(List.of(), events);
        assertNotNull(target.unit());
    }
}
