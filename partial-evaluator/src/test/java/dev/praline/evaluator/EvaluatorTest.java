package dev.praline.evaluator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.Assumption;
import dev.praline.CompilationFailedException;
import dev.praline.CompilerAsserts;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.evaluator.graph.Operation;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.FrameSlotKind;
import dev.praline.frame.VirtualFrame;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.nodes.ControlFlowException;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import java.util.ArrayList;
import java.util.function.LongBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What the evaluator leaves of plain Java, and that what it leaves computes the same. */
class EvaluatorTest {
    /** A root of one long argument. */
    abstract static class Function extends RootNode {
        Function() {
            super(null);
        }

        abstract Object apply(long x);

        @Override
        public Object execute(VirtualFrame frame) {
            return apply((long) frame.getArguments()[0]);
        }
    }

    record Point(long x, long y) {
        Point plus(Point other) {
            return new Point(x + other.x, y + other.y);
        }
    }

    static final class Link {
        Link next;
        long value;
    }

    static final class Found extends ControlFlowException {
        final long value;

        Found(long value) {
            this.value = value;
        }
    }

    @Boundary
    static Object opaque(Object value) {
        return value;
    }

    @Test
    void foldsTheTreeAndItsConstantState() {
        Compiled compiled = new Compiled(new Function() {
            @CompilationFinal(dimensions = 1)
            final long[] factors = {2, 3, 7};

            @Override
            @ExplodeLoop
            Object apply(long x) {
                long product = 1;
                for (long factor : factors) {
                    product *= factor;
                }
                return x + product;
            }
        });
        assertEquals(50L, compiled.call(8L));
        String printed = compiled.graph().toString().replaceAll("v\\d+", "v");
        assertTrue(printed.endsWith("b0:\n  CheckValid\n  v = LADD v, 42L : long\n  Return v\n"), printed);
    }

    @Test
    void keepsObjectsVirtualAroundLoopsAndMerges() {
        Compiled compiled = new Compiled(new Function() {
            @Override
            Object apply(long x) {
                Point sum = new Point(0, 0);
                for (long i = 0; i < x; i++) {
                    sum = sum.plus(i % 2 == 0 ? new Point(i, 0) : new Point(0, i));
                }
                return sum.x * 1000 + sum.y;
            }
        });
        assertEquals(20_025L, compiled.call(10L));
        assertEquals(0, compiled.allocations());
    }

    @Test
    void peelsALoopWhoseVariableStartsOutUnassigned() {
        Compiled compiled = new Compiled(new Function() {
            @Override
            Object apply(long x) {
                Point last = null;
                long total = 0;
                for (long i = 0; i < x; i++) {
                    total += last == null ? 0 : last.x;
                    last = new Point(i, i);
                }
                return total;
            }
        });
        assertEquals(6L, compiled.call(5L));
        assertEquals(0, compiled.allocations());
    }

    @Test
    void carriesADoubleFromAFrameSlotRoundALoopAsADouble() {
        FrameDescriptor.Builder slots = FrameDescriptor.newBuilder();
        int slot = slots.addSlot(FrameSlotKind.Double, "sum", null);
        Compiled compiled = new Compiled(new RootNode(null, slots.build()) {
            @Override
            public Object execute(VirtualFrame frame) {
                frame.setDouble(slot, 1);
                for (long i = 0; i < (long) frame.getArguments()[0]; i++) {
                    frame.setDouble(slot, frame.getDouble(slot) * 1.5);
                }
                return frame.getDouble(slot);
            }
        });
        assertEquals(3.375, compiled.call(3L));
        assertTrue(!compiled.graph().toString().contains("BITS_TO_DOUBLE"), compiled.graph()::toString);
    }

    @Test
    void allocatesACycleOnlyOnThePathWhereItEscapes() {
        Compiled compiled = new Compiled(new Function() {
            @Override
            Object apply(long x) {
                Link first = new Link();
                first.next = new Link();
                first.next.next = first;
                first.next.value = x;
                return x < 0 ? first : (Object) first.next.next.next.value;
            }
        });
        Link first = (Link) compiled.call(-4L);
        assertEquals(3L, compiled.call(3L));
        assertSame(first, first.next.next);
        assertEquals(-4, first.next.value);
        assertEquals(2, compiled.count(Operation.NewObject.class));
        assertTrue(compiled.graph().entry().instructions.stream()
                .noneMatch(instruction -> instruction.operation instanceof Operation.NewObject));
    }

    @Test
    void turnsAThrowToAKnownHandlerIntoAJump() {
        Compiled compiled = new Compiled(new Function() {
            void search(long x) {
                for (long i = 0; ; i++) {
                    if (i * i >= x) {
                        throw new Found(i);
                    }
                }
            }

            @Override
            Object apply(long x) {
                try {
                    search(x);
                    return -1L;
                } catch (Found found) {
                    return found.value;
                }
            }
        });
        assertEquals(8L, compiled.call(50L));
        assertEquals(0, compiled.allocations() + compiled.count(Operation.Call.class));
    }

    @Test
    void inlinesALambdaThatItSawCreated() {
        Compiled compiled = new Compiled(new Function() {
            @Override
            Object apply(long x) {
                LongBinaryOperator scaled = (a, b) -> a * x + b;
                return scaled.applyAsLong(10, 1);
            }
        });
        assertEquals(31L, compiled.call(3L));
        assertEquals(0, compiled.allocations() + compiled.count(Operation.Call.class));
    }

    @Test
    void dropsOverflowChecksThatRangesRuleOut() {
        Compiled compiled = new Compiled(new Function() {
            @Override
            Object apply(long x) {
                long odd = 0;
                for (long i = 0; i < x; i = Math.addExact(i, 1)) {
                    odd ^= Math.subtractExact(i, Math.multiplyExact(i / 7, 7L));
                }
                return odd;
            }
        });
        assertEquals(6L, compiled.call(9L));
        assertEquals(0, compiled.count(Operation.ExactArithmetic.class));
    }

    @Test
    void compilesTheHandlerOfAnOverflowThatKeepsHappening() {
        Compiled compiled = new Compiled(new Function() {
            @Override
            Object apply(long x) {
                try {
                    return Math.multiplyExact(x, x);
                } catch (ArithmeticException e) {
                    return -1L;
                }
            }
        });
        assertEquals(9L, compiled.call(3L));
        assertEquals(-1L, compiled.call(Long.MAX_VALUE));
        assertEquals(16L, compiled.call(4L));
    }

    @Test
    void compilesAnUnrolledLoopWithNoConstantBoundAsALoop() {
        Compiled compiled = new Compiled(new Function() {
            @Override
            @ExplodeLoop
            Object apply(long x) {
                long sum = 0;
                for (int i = 0; i < x; i++) {
                    sum += i;
                }
                return sum;
            }
        });
        assertEquals(4950L, compiled.call(100L));
        assertEquals(1, compiled.loops());
    }

    @Test
    void leavesHostRecursionAndTheJdkAsCalls() {
        Compiled compiled = new Compiled(new Function() {
            long factorial(long n) {
                return n < 2 ? 1 : n * factorial(n - 1);
            }

            @Override
            Object apply(long x) {
                return String.format("%d", factorial(x));
            }
        });
        assertEquals("120", compiled.call(5L));
        assertEquals(2, compiled.count(Operation.Invoke.class));
    }

    @Test
    @Timeout(30)
    void evaluatesDeeplyNestedLoopsWithoutBlowingUp() {
        class Nest extends Node {
            @Child
            Nest inner;

            Nest(int depth) {
                inner = depth == 0 ? null : new Nest(depth - 1);
            }

            long run(long sum, long n) {
                long total = sum;
                for (long i = 0; i < n; i++) {
                    total = inner == null ? total + 1 : inner.run(total, n);
                }
                return total;
            }
        }
        Compiled compiled = new Compiled(new Function() {
            @Child
            Nest nest = new Nest(29);

            @Override
            Object apply(long x) {
                return nest.run(0, x);
            }
        });
        assertEquals(1L, compiled.call(1L));
        assertEquals(30, compiled.loops());
        assertEquals(0, compiled.count(Operation.Call.class));
    }

    @Test
    void readsAFieldAgainAfterACallButNotBefore() {
        Link shared = new Link();
        Compiled compiled = new Compiled(new Function() {
            @Override
            Object apply(long x) {
                long before = shared.value + shared.value;
                ((Link) opaque(shared)).value = x;
                return before + shared.value;
            }
        });
        assertEquals(15L, compiled.call(5L));
        assertEquals(2, compiled.count(Operation.LoadField.class));
    }

    @Test
    void callsAMethodThatUsesAProtectedFieldOfTheJdk() {
        class Counted extends ArrayList<Long> {
            long changes() {
                return ++modCount;
            }
        }
        Counted list = new Counted();
        Compiled compiled = new Compiled(new Function() {
            @Override
            Object apply(long x) {
                return list.changes();
            }
        });
        assertEquals((long) compiled.call(0L) + 1, compiled.call(0L));
        assertEquals(1, compiled.count(Operation.Invoke.class));
    }

    @Test
    void recompilesWhenAnAssumptionEnds() {
        Assumption assumption = Assumption.create();
        Compiled compiled = new Compiled(new Function() {
            @Override
            Object apply(long x) {
                return assumption.isValid() ? x : -x;
            }
        });
        assertEquals(1L, compiled.call(1L));
        assertEquals(0, compiled.count(Operation.LoadField.class));
        assumption.invalidate();
        assertEquals(-1L, compiled.callOnce(1L));
        assertEquals(-1L, compiled.call(1L));
    }

    @Test
    void handsOverTheArgumentArrayToATreeThatWritesToIt() {
        Compiled compiled = new Compiled(new RootNode(null) {
            @Override
            public Object execute(VirtualFrame frame) {
                return frame.getArguments()[0] = "written";
            }
        });
        compiled.call("a");
        Object[] arguments = {"b"};
        compiled.callOnce(arguments);
        assertEquals("written", arguments[0]);
    }

    @Test
    void compilesAFunctionThatDeoptimizesForEverOnlyAFewTimes() {
        Compiled compiled = new Compiled(new Function() {
            @Override
            Object apply(long x) {
                CompilerDirectives.transferToInterpreterAndInvalidate();
                return x;
            }
        });
        for (long i = 0; i < 100_000; i++) {
            assertEquals(i, compiled.callOnce(i));
        }
        long versions = compiled.events.stream()
                .filter(CompilationEvent.Compiled.class::isInstance)
                .count();
        assertTrue(versions > 1 && versions < 30, versions + " versions");
    }

    @Test
    void namesThePlaceOfAFalseCompilerAssertion() {
        Compiled compiled = new Compiled(new Function() {
            @Override
            Object apply(long x) {
                CompilerAsserts.partialEvaluationConstant(x);
                return x;
            }
        });
        String message = assertThrows(CompilationFailedException.class, () -> compiled.call(1L))
                .getMessage();
        assertTrue(message.contains("should be constant") && message.contains(".apply:"), message);
        assertEquals(2L, compiled.callOnce(2L));
    }
}
