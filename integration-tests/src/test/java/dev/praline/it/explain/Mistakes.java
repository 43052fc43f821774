package dev.praline.it.explain;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.frame.FrameDescriptor;
import dev.praline.frame.FrameSlotKind;
import dev.praline.frame.MaterializedFrame;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;

/** Nodes with a typical mistake each. The line that should be named ends in a comment with the class's name. */
final class Mistakes {
    private Mistakes() {}

    abstract static class Step extends Node {
        abstract long execute(VirtualFrame frame);
    }

    static final class Root extends RootNode {
        @Child
        private Step body;

        Root(Step body) {
            super(null, descriptor());
            this.body = body;
        }

        private static FrameDescriptor descriptor() {
            FrameDescriptor.Builder builder = FrameDescriptor.newBuilder();
            builder.addSlot(FrameSlotKind.Long, "n", null);
            return builder.build();
        }

        @Override
        public Object execute(VirtualFrame frame) {
            frame.setLong(0, (Long) frame.getArguments()[0]);
            return body.execute(frame);
        }
    }

    static final class Read extends Step {
        @Override
        long execute(VirtualFrame frame) {
            return frame.getLong(0);
        }
    }

    static final class NoChild extends Step {
        private Step next = new Read();

        @Override
        long execute(VirtualFrame frame) {
            return next.execute(frame) + 1; // NoChild
        }
    }

    static final class NoChildren extends Step {
        private final Step[] steps = {new Read(), new Read()};

        @Override
        long execute(VirtualFrame frame) {
            return steps[1].execute(frame); // NoChildren
        }
    }

    static final class NoExplodeLoop extends Step {
        @Children
        private final Step[] steps = {new Read(), new Read(), new Read()};

        @Override
        long execute(VirtualFrame frame) {
            long sum = 0;
            for (Step step : steps) {
                sum += step.execute(frame); // NoExplodeLoop
            }
            return sum;
        }
    }

    static final class FrameInBoundary extends Step {
        @Override
        long execute(VirtualFrame frame) {
            return twice(frame.materialize()); // FrameInBoundary
        }

        @Boundary
        private static long twice(MaterializedFrame frame) {
            return 2 * frame.getLong(0);
        }
    }

    static final class MutableSlot extends Step {
        private int slot;

        void moveTo(int newSlot) {
            slot = newSlot;
        }

        @Override
        long execute(VirtualFrame frame) {
            return frame.getLong(slot); // MutableSlot
        }
    }

    static final class ObjectParameter extends Step {
        @Override
        long execute(VirtualFrame frame) {
            return digits(frame.getLong(0) + 1); // ObjectParameter
        }

        @Boundary
        private static long digits(Object number) {
            return number.toString().length();
        }
    }

    static final class ExceptionWithTrace extends Step {
        @SuppressWarnings("serial")
        static final class Leave extends RuntimeException {}

        @Override
        long execute(VirtualFrame frame) {
            try {
                throw new Leave(); // ExceptionWithTrace
            } catch (Leave leave) {
                return frame.getLong(0);
            }
        }
    }

    static final class Recursion extends Step {
        @Override
        long execute(VirtualFrame frame) {
            return sumTo(frame.getLong(0));
        }

        private long sumTo(long n) {
            return n == 0 ? 0 : n + sumTo(n - 1); // Recursion
        }
    }
}
