package cases;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.ControlFlowException;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.profiles.BranchProfile;
import dev.praline.profiles.ConditionProfile;

// Hand-written nodes insert and replace children while running, keeping parent links right.
// A control-flow exception leaves an exploded loop, and profiles never change a result.
public class TreeRewriting {
    static final class Stop extends ControlFlowException {
        final int value;

        Stop(int value) {
            this.value = value;
        }
    }

    abstract static class Step extends Node {
        abstract int execute(int value);
    }

    static final class Halve extends Step {
        private final ConditionProfile even = ConditionProfile.create();
        private final BranchProfile negative = BranchProfile.create();

        @Override
        int execute(int value) {
            if (value < 0) {
                negative.enter();
                throw new Stop(value);
            }
            return even.profile(value % 2 == 0) ? value / 2 : value + 1;
        }
    }

    static final class Lazy extends Step {
        @Child
        private Step inner;

        @CompilationFinal
        private int first;

        @Override
        int execute(int value) {
            if (inner == null) {
                CompilerDirectives.transferToInterpreterAndInvalidate();
                inner = insert(new Halve());
                first = value;
            }
            if (value > 1000) {
                CompilerDirectives.transferToInterpreterAndInvalidate();
                return replace(new Halve()).execute(value);
            }
            return inner.execute(value) + first;
        }
    }

    static final class Root extends RootNode {
        @Children
        private final Step[] steps = {new Halve(), new Lazy(), new Halve()};

        Root() {
            super(null);
        }

        @Override
        @ExplodeLoop
        public Object execute(VirtualFrame frame) {
            int value = (int) frame.getArguments()[0];
            try {
                for (Step step : steps) {
                    value = step.execute(value);
                }
                return value;
            } catch (Stop stop) {
                return stop.value * 100;
            }
        }
    }

    public static void main(String[] args) {
        Root root = new Root();
        Lazy lazy = (Lazy) root.steps[1];
        for (int input : new int[] {-3, 8, 21, 4000, 8, -1}) {
            Object result = root.getCallTarget().call(input);
            Step middle = root.steps[1];
            System.out.println(
                    (middle == lazy ? "lazy " : "replaced ") + result + ", adopted " + (middle.getParent() == root));
            if (middle == lazy && lazy.inner != null) {
                System.out.println(
                        "inner " + (lazy.inner.getParent() == lazy) + " " + (lazy.inner.getRootNode() == root));
            }
        }
        CallTarget target = new Root().getCallTarget();
        long checksum = 0;
        for (int i = 0; i < 200_000; i++) {
            Object input = i < 100_000 ? 4 + i % 100 * 4 : i % 5 == 0 ? -i : i;
            checksum = checksum * 31 + target.call(input).hashCode();
        }
        System.out.println("checksum " + checksum);
    }
}
