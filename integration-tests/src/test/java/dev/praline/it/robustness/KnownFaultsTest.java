package dev.praline.it.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.FrameSlotKind;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.RootNode;
import dev.praline.sl.SimpleLanguage;
import dev.praline.tck.Tier;
import dev.praline.tck.assertions.CompiledFunction;
import java.math.BigInteger;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Ways in which interpreters have tripped other partial evaluators. */
@ParameterizedClass
@MethodSource("dev.praline.tck.Tier#backends")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
record KnownFaultsTest(Tier tier) {
    /** A function of one number, with one local variable. */
    abstract static class Function extends RootNode {
        Function() {
            super(null, oneSlot());
        }

        private static FrameDescriptor oneSlot() {
            FrameDescriptor.Builder slots = FrameDescriptor.newBuilder();
            slots.addSlot(FrameSlotKind.Illegal, "x", null);
            return slots.build();
        }

        abstract Object apply(VirtualFrame frame, long n);

        @Override
        public final Object execute(VirtualFrame frame) {
            return apply(frame, (Long) frame.getArguments()[0]);
        }
    }

    private CompiledFunction compiled(Function function) {
        return CompiledFunction.of(tier, () -> function);
    }

    @Test
    void anOlderFrameKeepsItsNumberAfterADeeperCallMakesTheLocalAnObject() {
        String source = """
                function f(n, leaf) {
                  x = n;
                  if (n == 0) { x = leaf; return x; }
                  below = f(n - 1, leaf);
                  return below + x;
                }
                """;
        CompiledFunction.of(tier, SimpleLanguage::new, source, "f")
                .warmUp(4, 0)
                .assertStaysCompiled(10L, 4, 0)
                .assertDeoptimizes("s1234", 4, "s")
                .assertStaysCompiled("s1234", 4, "s");
    }

    @Test
    void aFrameThatEscapesToACallShowsWhatTheCallWrote() {
        compiled(new Function() {
                    @Override
                    Object apply(VirtualFrame frame, long n) {
                        frame.setLong(0, n);
                        if (n % 2 == 1) {
                            halve(frame);
                        }
                        return frame.getValue(0);
                    }

                    @Boundary
                    void halve(VirtualFrame frame) {
                        frame.setDouble(0, frame.getLong(0) / 2.0);
                    }
                })
                .warmUp(1L)
                .warmUp(2L)
                .assertStaysCompiled(3.5, 7L)
                .assertStaysCompiled(8L, 8L);
    }

    @Test
    void anUnrolledLoopNeedsNoConstantBound() {
        compiled(new Function() {
                    @Override
                    @ExplodeLoop
                    Object apply(VirtualFrame frame, long n) {
                        frame.setLong(0, 0);
                        for (int i = 0; i < n; i++) {
                            for (int j = 0; j <= i; j++) {
                                frame.setLong(0, frame.getLong(0) + 1);
                            }
                        }
                        return frame.getLong(0);
                    }
                })
                .warmUp(3L)
                .assertStaysCompiled(0L, 0L)
                .assertStaysCompiled(500_500L, 1000L);
    }

    @Test
    void anUnrolledLoopMayHaveAHugeConstantBound() {
        compiled(new Function() {
                    @Override
                    @ExplodeLoop
                    Object apply(VirtualFrame frame, long n) {
                        long sum = 0;
                        for (int i = 0; i < 5_000_000; i++) {
                            sum += i & 1;
                        }
                        return sum + n;
                    }
                })
                .warmUp(0L)
                .assertStaysCompiled(2_500_001L, 1L);
    }

    @Test
    void aRecursiveHelperIsNotInlinedWithoutEnd() {
        compiled(new Function() {
                    /** Each level has new constants, and only a run-time value ends the recursion. */
                    long leaves(VirtualFrame frame, int depth, int path) {
                        return depth == frame.getLong(0)
                                ? 1
                                : leaves(frame, depth + 1, 2 * path) + leaves(frame, depth + 1, 2 * path + 1);
                    }

                    @Override
                    Object apply(VirtualFrame frame, long n) {
                        frame.setLong(0, n);
                        return leaves(frame, 0, 0);
                    }
                })
                .warmUp(2L)
                .assertStaysCompiled(4096L, 12L);
    }

    @Test
    void theJdkNeedsNoBoundary() {
        compiled(new Function() {
                    @Override
                    Object apply(VirtualFrame frame, long n) {
                        TreeMap<Long, BigInteger> powers = new TreeMap<>();
                        LongStream.range(0, n).forEach(i -> powers.put(i, BigInteger.TWO.pow((int) i)));
                        return String.format("%s", powers.lastEntry()).replaceAll("=+", ":");
                    }
                })
                .warmUp(1L)
                .assertStaysCompiled("10:1024", 11L);
    }

    @Test
    void aFunctionThatDeoptimizesForEverIsCompiledOnlyAFewTimes() {
        try (Rig rig = new Rig(tier)) {
            CallTarget target = rig.target(new Function() {
                @Override
                Object apply(VirtualFrame frame, long n) {
                    CompilerDirectives.transferToInterpreterAndInvalidate();
                    return n;
                }
            });
            for (long n = 0; n < 100_000; n++) {
                assertEquals(n, target.call(n));
            }
            assertTrue(rig.compilations() > 1 && rig.compilations() < 25, rig.events::toString);
        }
    }

    @SuppressWarnings("InfiniteRecursion")
    private static long descend() {
        return descend() + 1;
    }

    static final class Bottomless {
        static final long VALUE = descend();
    }

    /** The compiler is the first to need this class. Really filling its stack would take seconds. */
    static final class Unvisited {
        static final long VALUE = overflow();

        private static long overflow() {
            throw new StackOverflowError();
        }
    }

    @Test
    void aClassWhoseInitializerOverflowsFailsOnlyThePathThatUsesIt() {
        CompiledFunction function = compiled(new Function() {
            @Override
            Object apply(VirtualFrame frame, long n) {
                return n == -1 ? Bottomless.VALUE : n == -2 ? Unvisited.VALUE : n;
            }
        });
        assertThrows(Error.class, () -> Long.valueOf(Bottomless.VALUE));
        function.warmUp(1L).assertStaysCompiled(2L, 2L);
        assertThrows(NoClassDefFoundError.class, () -> function.call(-1L));
        assertThrows(NoClassDefFoundError.class, () -> function.call(-2L));
        function.assertStaysCompiled(3L, 3L);
    }
}
