package dev.praline.graal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.praline.Assumption;
import dev.praline.CompilerDirectives;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** HotSpot rebuilds the interpreter's frames, and the back end tells the runtime why. */
@Timeout(60)
class DeoptimizationTest {
    static final class Cell {
        Object value;
        Cell next;
        long count;
    }

    private static void leaveIf(boolean condition) {
        if (condition) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
        }
    }

    @Test
    void overflowIsReportedAndNotSpeculatedOnAgain() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                long product = 1;
                int factor = 1;
                try {
                    for (; factor <= (Integer) arguments[0]; factor++) {
                        product = Math.multiplyExact(product, (long) factor);
                    }
                    return product;
                } catch (ArithmeticException e) {
                    return (long) -factor;
                }
            }
        };
        program.compileFor(5);
        assertEquals(-21L, program.call(30));
        program.assertDeoptimized("overflow", true);
        program.compileFor(30);
        assertEquals(-21L, program.call(30));
        program.assertStillCompiled();
    }

    @Test
    void virtualObjectsKeepIdentityCyclesAndBoxes() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                long n = (Long) arguments[0];
                Cell cell = new Cell();
                Object[] holder = {cell, cell, n * 0.5, n > 0, (char) ('a' + n), (byte) n, new long[] {n, 0, -n}};
                cell.next = cell;
                cell.value = holder;
                for (int i = 0; i < n; i++) {
                    leaveIf(++cell.count == 3);
                }
                String identities = (holder[0] == holder[1]) + " " + (cell.next == cell) + " " + (cell.value == holder);
                return identities + " " + cell.count + " " + holder[2] + holder[3] + holder[4] + holder[5]
                        + ((long[]) holder[6])[2];
            }
        };
        program.compileFor(1L);
        assertEquals("true true true 5 2.5truef5-5", program.call(5L));
        program.assertDeoptimized("DeoptimizationTest.leaveIf", true);
    }

    @Test
    void sideEffectsAreNeitherLostNorRepeated() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                Cell cell = (Cell) arguments[0];
                for (int i = 0; i < 100; i++) {
                    cell.count += i;
                    leaveIf(i == (Integer) arguments[1]);
                }
                return cell.count;
            }
        };
        program.compileFor(new Cell(), -1);
        assertEquals(4950L, program.call(new Cell(), 57));
        program.assertDeoptimized("leaveIf", true);
    }

    @Test
    void anExitThatKeepsTheCodeIsReportedOnce() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                if ((Boolean) arguments[0]) {
                    CompilerDirectives.transferToInterpreter();
                }
                return CompilerDirectives.inCompiledCode();
            }
        };
        program.compileFor(false);
        for (int i = 0; i < 1000; i++) {
            assertEquals(false, program.call(true));
        }
        assertEquals(true, program.call(false));
        program.assertDeoptimized("", false);
    }

    @Test
    void anExitIsReportedWhenTheInterpreterThenThrows() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                if ((Boolean) arguments[0]) {
                    CompilerDirectives.transferToInterpreterAndInvalidate();
                    throw new IllegalStateException();
                }
                return 1;
            }
        };
        program.compileFor(false);
        assertThrows(IllegalStateException.class, () -> program.call(true));
        program.assertDeoptimized("DeoptimizationTest", true);
    }

    @Test
    void theExitIsTheReasonWhenTheInterpreterThenChangesTheTree() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                if ((Boolean) arguments[0]) {
                    CompilerDirectives.transferToInterpreterAndInvalidate();
                    target.treeChanged(this, "rewritten");
                }
                return events.size();
            }
        };
        program.compileFor(false);
        assertEquals(1, program.call(true));
        program.assertDeoptimized("DeoptimizationTest", true);
    }

    @Test
    void aGuardThatFailsOnlyAboveItsLoopIsPutBack() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                long sum = 0;
                for (long i = 0; i < (Long) arguments[0]; i++) {
                    if (i % 1000 == 999) {
                        leaveIf(!(arguments[1] instanceof Cell));
                        sum += ((Cell) arguments[1]).count;
                    }
                }
                return sum;
            }
        };
        program.compileFor(2000L, new Cell());
        assertEquals(0L, program.call(10L, "never looked at"));
        program.assertDeoptimized("a speculation of Graal's failed", true);
        program.compileFor(2000L, new Cell());
        assertEquals(0L, program.call(10L, "never looked at"));
        program.assertStillCompiled();
    }

    @Test
    void anotherThreadEndsALoopThatHasNoCalls() throws Exception {
        Assumption running = Assumption.create("running");
        AtomicBoolean spinning = new AtomicBoolean();
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                long limit = (Long) arguments[0];
                spinning.set(limit > 1 && CompilerDirectives.inCompiledCode());
                long state = 1;
                while (limit > 1 && running.isValid()) {
                    state = state * 3 + limit;
                }
                return limit;
            }
        };
        program.compileFor(1L);
        CompletableFuture<Object> loop = CompletableFuture.supplyAsync(() -> program.call(2L));
        while (!spinning.get()) {
            Thread.onSpinWait();
        }
        running.invalidate();
        assertEquals(2L, loop.get(30, TimeUnit.SECONDS));
        program.assertDeoptimized("running", true);
    }

    @Test
    void aLambdaBodyResumesUnderItsInterfaceCall() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                long base = (Long) arguments[0];
                double scale = base / 2.0;
                Cell effects = (Cell) arguments[1];
                LongUnaryOperator operator = x -> {
                    effects.count++;
                    leaveIf(x == 7);
                    return base + (long) (x * scale);
                };
                return 1000 + operator.applyAsLong(base) + operator.applyAsLong(2);
            }
        };
        program.compileFor(1L, new Cell());
        Cell effects = new Cell();
        assertEquals(1045L, program.call(7L, effects));
        assertEquals(2, effects.count);
        program.assertDeoptimized("leaveIf", true);
    }

    @Test
    void anObjectWhoseConstructorIsStillToRunIsRebuilt() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                return new StringBuilder(capacity((Cell) arguments[0])).capacity();
            }

            private int capacity(Cell cell) {
                leaveIf(++cell.count == 50);
                return (int) cell.count;
            }
        };
        program.compileFor(new Cell());
        Cell cell = new Cell();
        cell.count = 49;
        assertEquals(50, program.call(cell));
        program.assertDeoptimized("leaveIf", true);
    }

    @Test
    void codeOutlivesACollectionOfWhatOnlyItRefersTo() {
        Program program = new Program() {
            @Override
            Object run(Object[] arguments) {
                // The concatenation is called through a class that was generated for this code.
                return (String) arguments[0] + CompilerDirectives.inCompiledCode();
            }
        };
        program.compileFor("compiled: ");
        System.gc();
        assertEquals("compiled: true", program.call("compiled: "));
        program.assertStillCompiled();
    }
}
