package cases;

import cases.ArrayChildrenFactory.MeasureNodeGen;
import cases.ArrayChildrenFactory.PairNodeGen;
import cases.ArrayChildrenFactory.SizeNodeGen;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.NodeChild;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;

// Array children run once each, left to right, and a varargs execute method bypasses them.
// A child declared with executeWith receives the value of its sibling.
public class ArrayChildren {
    static int trail;

    abstract static class Expr extends Node {
        abstract Object execute(VirtualFrame frame);
    }

    static final class Argument extends Expr {
        private final int mark;

        Argument(int mark) {
            this.mark = mark;
        }

        @Override
        Object execute(VirtualFrame frame) {
            trail = trail * 10 + mark;
            return frame.getArguments()[0];
        }
    }

    @NodeChild(value = "operands", type = Expr[].class)
    abstract static class PairNode extends Expr {
        abstract Object executeValues(VirtualFrame frame, Object... operands);

        @Specialization
        String numbers(int left, int right) {
            return tag("numbers", left - 2 * right);
        }

        @Specialization
        String texts(String left, String right) {
            return tag("texts", left.concat(right));
        }
    }

    abstract static class SizeNode extends Node {
        abstract int execute(Object value);

        @Specialization
        int text(String value) {
            return value.length();
        }
    }

    @NodeChild(value = "subject", type = Expr.class)
    @NodeChild(value = "size", type = SizeNode.class, executeWith = "subject")
    abstract static class MeasureNode extends Expr {
        @Specialization
        String measured(String subject, int size) {
            return tag(tag("measured", subject), size);
        }
    }

    static final class Root extends RootNode {
        @Child
        private Expr node;

        Root(Expr node) {
            super(null);
            this.node = node;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return node.execute(frame);
        }
    }

    @Boundary
    static String tag(String name, Object value) {
        return name + " " + value;
    }

    public static void main(String[] args) {
        PairNode pair = PairNodeGen.create(new Expr[] {new Argument(1), new Argument(2)});
        CallTarget target = new Root(MeasureNodeGen.create(pair, SizeNodeGen.create())).getCallTarget();
        for (Object input : new Object[] {5, "ab", 100}) {
            trail = 0;
            System.out.println(target.call(input) + ", trail " + trail);
        }
        trail = 0;
        System.out.println(pair.executeValues(null, 9, 4) + ", trail " + trail);
        System.out.println(pair.executeValues(null, "x", "y") + ", trail " + trail);
        long checksum = 0;
        for (int i = 0; i < 200_000; i++) {
            Object input = i < 100_000 ? (Object) i : "s" + i % 11;
            checksum = checksum * 31 + target.call(input).hashCode();
        }
        System.out.println("checksum " + checksum);
    }
}
