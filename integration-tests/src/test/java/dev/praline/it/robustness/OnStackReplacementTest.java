package dev.praline.it.robustness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.frame.Frame;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.FrameSlotKind;
import dev.praline.frame.MaterializedFrame;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.ControlFlowException;
import dev.praline.nodes.LoopNode;
import dev.praline.nodes.Node;
import dev.praline.nodes.RepeatingNode;
import dev.praline.nodes.RootNode;
import dev.praline.tck.Tier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** A loop that moves into compiled code leaves its frame just as the interpreter would. */
@ParameterizedClass
@MethodSource("tiers")
record OnStackReplacementTest(Tier tier) {
    private static final int ITERATIONS = 2000;
    private static final int LONG = 0;
    private static final int INT = 1;
    private static final int DOUBLE = 2;
    private static final int FLOAT = 3;
    private static final int BOOLEAN = 4;
    private static final int BYTE = 5;
    private static final int OBJECT = 6;
    private static final int CLEARED = 7;
    private static final int UNASSIGNED = 8;
    private static final int COUNTER = 9;

    static List<Tier> tiers() {
        return Tier.chosen().stream().filter(Tier::compiles).toList();
    }

    /** A loop's body, over a frame with a slot of every kind. */
    abstract static class Body extends Node implements RepeatingNode {
        boolean ranCompiled;

        abstract void step(VirtualFrame frame, int i);

        /** What else there is to see after the loop. */
        Object afterwards(VirtualFrame frame) {
            return "";
        }

        @Override
        public final boolean executeRepeating(VirtualFrame frame) {
            ranCompiled |= CompilerDirectives.inCompiledCode();
            int i = frame.getInt(COUNTER);
            frame.setInt(COUNTER, i + 1);
            frame.setLong(LONG, frame.getLong(LONG) * 31 + i);
            step(frame, i);
            return i < ITERATIONS;
        }
    }

    static final class Root extends RootNode {
        @Child
        private LoopNode loop;

        Root(Body body) {
            super(null, slots());
            loop = LoopNode.create(body);
        }

        private static FrameDescriptor slots() {
            FrameDescriptor.Builder slots = FrameDescriptor.newBuilder().defaultValue("default");
            slots.addSlots(COUNTER + 1, FrameSlotKind.Illegal);
            return slots.build();
        }

        @Override
        public Object execute(VirtualFrame frame) {
            frame.setLong(LONG, Long.MIN_VALUE);
            frame.setInt(INT, -1);
            frame.setDouble(DOUBLE, -0.0);
            frame.setFloat(FLOAT, Float.NaN);
            frame.setBoolean(BOOLEAN, true);
            frame.setByte(BYTE, Byte.MIN_VALUE);
            frame.setObject(OBJECT, null);
            frame.clear(CLEARED);
            frame.setInt(COUNTER, 0);
            String ending = "ended";
            try {
                loop.execute(frame);
            } catch (RuntimeException e) {
                ending = e.getClass().getSimpleName();
            }
            return List.of(ending, ((Body) loop.getRepeatingNode()).afterwards(frame), contents(frame));
        }
    }

    @Boundary
    static List<String> contents(Frame frame) {
        List<String> slots = new ArrayList<>();
        for (int slot = 0; slot <= COUNTER; slot++) {
            FrameSlotKind kind = FrameSlotKind.fromTag(frame.getTag(slot));
            slots.add(kind + (kind == FrameSlotKind.Illegal ? "" : " " + frame.getValue(slot)));
        }
        return slots;
    }

    private void assertLikeInterpreter(Supplier<Body> bodies) {
        try (Rig plain = new Rig(Tier.INTERPRETER);
                Rig rig = new Rig(tier)) {
            Object expected = plain.target(new Root(bodies.get())).call();
            Body body = bodies.get();
            assertEquals(expected, rig.target(new Root(body)).call());
            assertTrue(tier.isStressed() ? rig.compilations() > 0 : body.ranCompiled, rig.events::toString);
        }
    }

    @Test
    void slotsThatTheLoopLeavesAlone() {
        assertLikeInterpreter(() -> new Body() {
            @Override
            void step(VirtualFrame frame, int i) {}
        });
    }

    @Test
    void slotsOfEveryKindThatTheLoopUpdates() {
        assertLikeInterpreter(() -> new Body() {
            @Override
            void step(VirtualFrame frame, int i) {
                frame.setInt(INT, frame.getInt(INT) * 7 - i);
                frame.setDouble(DOUBLE, frame.getDouble(DOUBLE) - i / 3.0);
                frame.setFloat(FLOAT, i == 0 ? 0 : frame.getFloat(FLOAT) - i / 7f);
                frame.setBoolean(BOOLEAN, frame.getBoolean(BOOLEAN) ^ i % 7 == 0);
                frame.setByte(BYTE, (byte) (frame.getByte(BYTE) * 3 + i));
                frame.setObject(OBJECT, frame.getObject(OBJECT) instanceof Long sum ? sum + i : 0L);
                frame.setAuxiliarySlot(i / 500, i);
            }

            @Override
            Object afterwards(VirtualFrame frame) {
                return frame.getAuxiliarySlot(0) + " " + frame.getAuxiliarySlot(4);
            }
        });
    }

    @Test
    void tagsThatChangeInEveryIteration() {
        assertLikeInterpreter(() -> new Body() {
            @Override
            void step(VirtualFrame frame, int i) {
                frame.swap(INT + i % UNASSIGNED, INT + i % 3);
            }
        });
    }

    @Test
    void tagsThatChangeWhileTheLoopIsOutOfItsCode() {
        assertLikeInterpreter(() -> new Body() {
            @Override
            void step(VirtualFrame frame, int i) {
                if (i == 700 || i == 1400) {
                    CompilerDirectives.transferToInterpreter();
                    frame.swap(DOUBLE, OBJECT);
                    frame.swap(CLEARED, i == 700 ? BYTE : UNASSIGNED);
                }
            }
        });
    }

    @Test
    void aFrameThatIsFirstMaterializedInTheCompiledLoop() {
        assertLikeInterpreter(() -> new Body() {
            MaterializedFrame captured;

            @Override
            void step(VirtualFrame frame, int i) {
                if (i == 1000) {
                    captured = frame.materialize();
                    frame.setAuxiliarySlot(0, "in the same iteration");
                } else if (i > 1000) {
                    captured.setInt(INT, frame.getInt(INT) + (int) captured.getLong(LONG));
                }
            }

            @Override
            Object afterwards(VirtualFrame frame) {
                frame.setAuxiliarySlot(3, "after the loop");
                frame.setObject(OBJECT, "after the loop");
                return List.of(
                        captured == frame.materialize(),
                        captured.getAuxiliarySlot(0) + ", " + captured.getAuxiliarySlot(3),
                        contents(captured));
            }
        });
    }

    @Test
    void aFrameThatACallFromTheCompiledLoopMaterializes() {
        assertLikeInterpreter(() -> new Body() {
            MaterializedFrame captured;

            @Override
            void step(VirtualFrame frame, int i) {
                captureLate(frame, i);
                frame.setInt(INT, frame.getInt(INT) + i);
            }

            @Boundary
            void captureLate(VirtualFrame frame, int i) {
                if (i == 1000) {
                    captured = frame.materialize();
                    captured.setInt(INT, (int) captured.getLong(LONG));
                }
            }

            @Override
            Object afterwards(VirtualFrame frame) {
                return List.of(captured == frame.materialize(), contents(captured));
            }
        });
    }

    @Test
    void anExceptionThatTheLoopThrows() {
        assertLikeInterpreter(() -> new Body() {
            @Override
            void step(VirtualFrame frame, int i) {
                if (i == 1500) {
                    frame.setObject(DOUBLE, "last");
                    throw new ControlFlowException();
                }
            }
        });
    }

    @Test
    void anExceptionFromACall() {
        assertLikeInterpreter(() -> new Body() {
            @Override
            void step(VirtualFrame frame, int i) {
                frame.setInt(INT, Integer.parseInt(i == 1500 ? "none" : "1") + i);
            }
        });
    }

    @Test
    void aFailedDivision() {
        assertLikeInterpreter(() -> new Body() {
            @Override
            void step(VirtualFrame frame, int i) {
                frame.setInt(INT, i / (1500 - i));
            }
        });
    }
}
