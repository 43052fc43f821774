package dev.praline.graal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.nodes.DirectCallNode;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Calls of Java methods and of other units, and deoptimizing while one is under way. */
@Timeout(60)
class CallsTest {
    private static final MethodHandle PASS;
    private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);

    static {
        try {
            PASS = MethodHandles.lookup()
                    .findStatic(CallsTest.class, "pass", MethodType.methodType(long.class, Object.class, long.class));
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    /** Invalidates a program from inside a call that it makes, and has the collector walk the stack then. */
    record Trap(Program program) {
        @Override
        public String toString() {
            program.target.treeChanged(program, "trapped");
            System.gc();
            return "trap";
        }
    }

    static final class Sprung {
        final String text;

        Sprung(Object trap) {
            text = trap.toString();
        }
    }

    @Boundary
    static long pass(Object trap, long value) {
        return value + trap.toString().length();
    }

    @Boundary
    static void throwIfPresent(Object exception) {
        if (exception instanceof RuntimeException failure) {
            throw failure;
        }
    }

    private static void assertSurvivesTrap(Program program, Object expected) {
        program.compileFor("safe", 5L);
        assertEquals(expected, program.call(new Trap(program), 5L));
        program.assertDeoptimized("trapped", true);
    }

    @Test
    void deoptimizesInAnInlinedJavaMethod() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                return 100 + pass(arguments[0], (Long) arguments[1]) + (CompilerDirectives.inCompiledCode() ? 1000 : 0);
            }
        };
        assertSurvivesTrap(program, 109L);
    }

    @Test
    void deoptimizesInAConstructor() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                return new Sprung(arguments[0]).text;
            }
        };
        assertSurvivesTrap(program, "trap");
    }

    @Test
    void deoptimizesInAMethodHandle() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                try {
                    long[] sum = {100};
                    LONGS.getAndAdd(sum, 0, 20 + (long) PASS.invokeExact(arguments[0], (long) (Long) arguments[1]));
                    return sum[0];
                } catch (Throwable e) {
                    return -1L;
                }
            }
        };
        assertSurvivesTrap(program, 129L);
    }

    record Pair(Object first, long second) {}

    @Test
    void deoptimizesInADynamicCall() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                return "<" + new Pair(arguments[0], (Long) arguments[1]).toString() + arguments[1] + ">";
            }
        };
        assertSurvivesTrap(program, "<Pair[first=trap, second=5]5>");
    }

    @Test
    void exceptionsAreCaughtOrPassedOnWithoutLosingTheCode() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                throwIfPresent(arguments[0]);
                int caught = 0;
                for (int i = 0; i < 3; i++) {
                    try {
                        throwIfPresent(arguments[1]);
                    } catch (IllegalStateException e) {
                        caught++;
                    }
                }
                return caught;
            }
        };
        RuntimeException other = new IllegalArgumentException();
        program.compileFor("", "");
        program.compileFor("", new IllegalStateException());
        for (int i = 0; i < 3; i++) {
            assertEquals(3, program.call("", new IllegalStateException()));
            assertSame(other, assertThrows(RuntimeException.class, () -> program.call("", other)));
            assertSame(other, assertThrows(RuntimeException.class, () -> program.call(other, "")));
        }
        program.assertStillCompiled();
    }

    /** Counts down, and at the bottom gives its second argument. */
    static final class Descent extends Program {
        private final DirectCallNode self = DirectCallNode.create(target);

        @Override
        Object run(Object[] arguments) {
            long depth = (Long) arguments[0];
            if (depth == 0) {
                return arguments[1] instanceof Long ? arguments[1] : arguments[1].toString();
            }
            Object result = self.call(depth - 1, arguments[1]);
            return result instanceof Long value ? (Object) (value + 1) : result;
        }
    }

    @Test
    void aResultThatDoesNotFitReachesEveryCompiledCaller() {
        Descent program = new Descent();
        program.target.enter(new Object[] {0L, 1L});
        assertThrows(NullPointerException.class, () -> program.call(0L, null));
        program.compileFor(20L, 1L);
        assertEquals(101L, program.call(100L, 1L));
        assertEquals("text", program.call(100L, "text"));
        assertEquals(101L, program.call(100L, 1L));
    }

    @Test
    void aHundredThousandCompiledFramesDeoptimize() throws Exception {
        Descent program = new Descent();
        program.compileFor(20L, "safe");
        Object[] result = new Object[1];
        Thread deep = new Thread(null, () -> result[0] = program.call(100_000L, new Trap(program)), "deep", 1L << 30);
        deep.start();
        deep.join();
        assertEquals("trap", result[0]);
        program.assertDeoptimized("trapped", true);
    }

    @Test
    void endlessRecursionOverflowsTheStackAndLeavesTheCodeUsable() {
        Descent program = new Descent();
        program.compileFor(20L, 1L);
        assertThrows(StackOverflowError.class, () -> program.call(-1L, 1L));
        program.compileFor(20L, 1L);
        assertEquals(21L, program.call(20L, 1L));
    }

    @Test
    void hotCallersDoNotBypassTheCode() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                return CompilerDirectives.inCompiledCode();
            }
        };
        program.compileFor();
        for (int i = 0; i < 3_000_000; i++) {
            assertSame(true, program.call());
        }
        program.assertStillCompiled();
    }
}
