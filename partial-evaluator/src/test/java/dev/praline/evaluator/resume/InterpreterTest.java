package dev.praline.evaluator.resume;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.FrameState;
import dev.praline.evaluator.graph.JvmFrame;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.MethodCode;
import java.lang.reflect.Method;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Resumes methods at their first instruction, and compares with calling them. */
class InterpreterTest {
    /** Few enough for the interpreter to finish a loop, and enough for it to hand over. */
    private static final int[] ITERATIONS = {0, 30, 1_500};

    @ParameterizedTest
    @ValueSource(
            strings = {
                "arithmetic",
                "comparisons",
                "arrays",
                "fields",
                "calls",
                "switches",
                "handlers",
                "loopInAnExpression",
                "failedChecks"
            })
    void givesWhatTheJvmGives(String name) throws Throwable {
        Method method = Samples.class.getDeclaredMethod(name, int.class);
        for (int n : ITERATIONS) {
            assertEquals(method.invoke(null, n), resume(method, Constant.of(n)), name + " of " + n);
        }
    }

    @Test
    void superCallsSkipTheOverride() throws Throwable {
        Object receiver = Samples.derived();
        Method method = receiver.getClass().getDeclaredMethod("superCalls", int.class);
        for (int n : ITERATIONS) {
            assertEquals(19 * n, resume(method, Constant.reference(receiver), Constant.of(n)));
        }
    }

    @Test
    void reachesProtectedMembersOfTheJdk() throws Throwable {
        Method method = Samples.Protected.class.getDeclaredMethod("changes", int.class);
        for (int n : ITERATIONS) {
            assertEquals(2 * n, resume(method, Constant.reference(new Samples.Protected()), Constant.of(n)));
        }
    }

    @Test
    void aLongLoopMovesToBytecodeThatIsMadeOnce() throws Throwable {
        Method method = Samples.class.getDeclaredMethod("lastCaller", int.class);
        assertSame(Calls.class, resume(method, Constant.of(100)));
        Class<?> continuation = (Class<?>) resume(method, Constant.of(1_000));
        assertSame(Continuation.class, continuation.getSuperclass());
        assertSame(continuation, resume(method, Constant.of(10_000_000)));
    }

    private static Object resume(Method method, Value... arguments) throws Throwable {
        JvmFrame frame = new JvmFrame(null, MethodCode.of(method), 0, arguments, new Value[0]);
        return new ResumePoint(new FrameState(frame, FrameState.Mode.BEFORE, Map.of())).resume(null);
    }
}
