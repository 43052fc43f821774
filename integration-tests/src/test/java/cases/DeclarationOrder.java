package cases;

import cases.DeclarationOrderFactory.AppendingNodeGen;
import cases.DeclarationOrderFactory.InsertingNodeGen;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Specialization;
import dev.praline.dsl.UnsupportedSpecializationException;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import java.util.Arrays;

// The first declared match answers: inherited specializations come first unless insertBefore
// moves one ahead. An input that nothing accepts is reported and leaves the node usable.
public class DeclarationOrder {
    abstract static class BaseNode extends Node {
        abstract String execute(Object value);

        @Specialization(guards = {"value > 0", "value < 10"})
        String digit(int value) {
            return tag("digit", value);
        }

        @Specialization(guards = "value > 0")
        String positive(int value) {
            return tag("positive", value);
        }
    }

    abstract static class AppendingNode extends BaseNode {
        @Specialization(guards = "value == 50 || value < 0")
        String appended(int value) {
            return tag("appended", value);
        }
    }

    abstract static class InsertingNode extends BaseNode {
        @Specialization(guards = "value == 5 || value == 50", insertBefore = "positive")
        String inserted(int value) {
            return tag("inserted", value);
        }

        @Specialization
        String text(String value) {
            return tag("text", value);
        }
    }

    static final class Root extends RootNode {
        @Child
        private BaseNode node;

        Root(BaseNode node) {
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

    static String attempt(BaseNode node, Object input) {
        try {
            return node.execute(input);
        } catch (UnsupportedSpecializationException e) {
            return "unsupported " + Arrays.toString(e.getSuppliedValues()) + " " + (e.getNode() == node);
        }
    }

    public static void main(String[] args) {
        for (Object input : new Object[] {5, 50, 70, -50, "word", 5L, null}) {
            System.out.println("appending: " + attempt(AppendingNodeGen.create(), input));
            System.out.println("inserting: " + attempt(InsertingNodeGen.create(), input));
        }
        BaseNode reused = InsertingNodeGen.create();
        for (Object input : new Object[] {0, 5, 50, 70, 2.5, 50, 5, "word"}) {
            System.out.println("reused: " + attempt(reused, input));
        }
        CallTarget target = new Root(reused).getCallTarget();
        long checksum = 0;
        for (int i = 0; i < 200_000; i++) {
            Object input = i < 100_000 ? (Object) (1 + i % 60) : "w" + i % 7;
            checksum = checksum * 31 + target.call(input).hashCode();
        }
        System.out.println("checksum " + checksum);
    }
}
