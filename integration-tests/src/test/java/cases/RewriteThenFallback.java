package cases;

import cases.RewriteThenFallbackFactory.DoubleNodeGen;
import cases.RewriteThenFallbackFactory.InitialNodeGen;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;

// One rewriteOn throw bans a specialization and the next candidate reruns the operation; other
// exceptions ban nothing. A fallback may follow an unguarded rewriteOn specialization.
public class RewriteThenFallback {
    abstract static class DoubleNode extends Node {
        int attempts;

        abstract String execute(Object value);

        @Specialization(rewriteOn = ArithmeticException.class)
        String narrow(int value) {
            attempts++;
            if (value == 13) {
                throw new IllegalStateException();
            }
            return tag("narrow", Math.multiplyExact(value, 2));
        }

        @Specialization
        String wide(int value) {
            attempts++;
            return tag("wide", value * 2L);
        }

        @Fallback
        String other(Object value) {
            return tag("other", value);
        }
    }

    abstract static class InitialNode extends Node {
        abstract String execute(Object value);

        @Specialization(rewriteOn = IndexOutOfBoundsException.class)
        String initial(String value) {
            return tag("initial", value.charAt(0));
        }

        @Fallback
        String other(Object value) {
            return tag("other", value);
        }
    }

    static final class Root extends RootNode {
        @Child
        private DoubleNode node;

        Root(DoubleNode node) {
            super(null);
            this.node = node;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            Object[] args = frame.getArguments();
            return node.execute(args[0]);
        }
    }

    @Boundary
    static String tag(String name, Object value) {
        return name + " " + value;
    }

    public static void main(String[] args) {
        DoubleNode node = DoubleNodeGen.create();
        for (Object input : new Object[] {4, "x", 13, 5, Integer.MAX_VALUE, 4, 13, 1.5}) {
            node.attempts = 0;
            try {
                System.out.println(node.execute(input) + ", attempts " + node.attempts);
            } catch (IllegalStateException e) {
                System.out.println("escaped, attempts " + node.attempts);
            }
        }
        InitialNode initial = InitialNodeGen.create();
        for (Object input : new Object[] {"abc", 7, "def", "", "xyz", 2.5}) {
            System.out.println("[" + initial.execute(input) + "]");
        }
        CallTarget target = new Root(DoubleNodeGen.create()).getCallTarget();
        long checksum = 0;
        for (int i = 0; i < 200_000; i++) {
            Object input = i < 100_000 ? i + 20 : i % 2 == 0 ? Integer.MAX_VALUE - i : i;
            checksum = checksum * 31 + target.call(input).hashCode();
        }
        System.out.println("checksum " + checksum);
    }
}
