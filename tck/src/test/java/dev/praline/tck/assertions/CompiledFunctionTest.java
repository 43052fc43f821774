package dev.praline.tck.assertions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.RootNode;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Each assertion holds where it should, and fails where it should, saying why. */
class CompiledFunctionTest {
    private static final class Answer extends RootNode {
        private final long factor;

        Answer(long factor) {
            super(null);
            this.factor = factor;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return new long[] {factor, 7}[0] * 7;
        }
    }

    /** Doubles a number. The argument -1 exits, -2 invalidates, and later ones allocate and call. */
    private static final class Twice extends RootNode {
        @CompilationFinal
        private boolean general;

        Twice() {
            super(null);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            long n = (Long) frame.getArguments()[0];
            if (n == -1) {
                CompilerDirectives.transferToInterpreter();
            } else if (n == -2 && !general) {
                CompilerDirectives.transferToInterpreterAndInvalidate();
                general = true;
            }
            return general ? sum(new long[] {n, n}) : 2 * n;
        }

        @Boundary
        private static long sum(long[] terms) {
            return terms[0] + terms[1];
        }
    }

    private static void assertFails(String complaint, Executable assertion) {
        String message = assertThrows(AssertionError.class, assertion).getMessage();
        assertTrue(message.contains(complaint), message);
    }

    @Test
    void compilesOnlyOnRequest() {
        CompiledFunction twice = CompiledFunction.of(Twice::new);
        LongStream.range(0, 5000).forEach(twice::warmUp);
        assertFalse(twice.isCompiled());
        assertTrue(twice.assertCompiles().isCompiled());
    }

    @Test
    void findsConstants() {
        CompiledFunction answer = CompiledFunction.of(() -> new Answer(6)).warmUp();
        answer.assertFoldsTo(42L);
        assertFails("expected: <41> but was: <42>", () -> answer.assertFoldsTo(41L));
        assertFails(
                "does not fold",
                () -> CompiledFunction.of(Twice::new).warmUp(1L).assertFoldsTo(2L));
    }

    @Test
    void findsAllocationsAndCalls() {
        CompiledFunction twice = CompiledFunction.of(Twice::new).warmUp(1L);
        twice.assertNoAllocation().assertNoCalls().warmUp(-2L);
        assertFails("NewArray", twice::assertNoAllocation);
        assertFails("Twice.sum", twice::assertNoCalls);
    }

    @Test
    void seesEveryExit() {
        CompiledFunction twice = CompiledFunction.of(Twice::new).warmUp(1L);
        twice.assertStaysCompiled(6L, 3L).assertDeoptimizes(-2L, -1L).assertDeoptimizes(-2L, -1L);
        assertFails("left its code for [-1]", () -> twice.assertStaysCompiled(-2L, -1L));
        twice.assertDeoptimizes(-4L, -2L).assertStaysCompiled(-4L, -2L);
        assertFails("stayed in its code for [-2]", () -> twice.assertDeoptimizes(-4L, -2L));
    }

    @Test
    void compilesSiblings() {
        CompiledFunction answer = CompiledFunction.of(Twice::new).sibling(new Answer(2));
        assertEquals(14L, answer.warmUp().assertCompiles().call());
    }

    @Test
    void refusesARootOfAnotherEngine() {
        RootNode used = new Twice();
        used.getCallTarget();
        assertThrows(IllegalArgumentException.class, () -> CompiledFunction.of(() -> used));
    }
}
