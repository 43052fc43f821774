package cases;

import cases.GenericArgumentsFactory.LabelNodeGen;
import cases.GenericArgumentsFactory.LookupNodeFactory;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.GenerateNodeFactory;
import dev.praline.dsl.NodeChild;
import dev.praline.dsl.NodeField;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import java.util.Map;

// Node factories pass on constructor arguments whose types take two type parameters, ahead of
// children and fields. A node may extend a generic node class.
public class GenericArguments {
    abstract static class Expr extends Node {
        abstract Object execute(VirtualFrame frame);
    }

    static final class Argument extends Expr {
        @Override
        Object execute(VirtualFrame frame) {
            return frame.getArguments()[0];
        }
    }

    @GenerateNodeFactory
    @NodeChild(value = "key", type = Expr.class)
    @NodeField(name = "missing", type = int.class)
    abstract static class LookupNode extends Expr {
        private final Map<String, Integer> table;

        LookupNode(Map<String, Integer> table) {
            this.table = table;
        }

        abstract int getMissing();

        @Specialization
        @Boundary
        String byName(String key) {
            return tag("byName", table.getOrDefault(key, getMissing()));
        }

        @Specialization
        @Boundary
        String byValue(int key) {
            return tag("byValue", table.containsValue(key));
        }
    }

    abstract static class Labelled<T> extends Node {
        T label;

        abstract String execute(Object value);
    }

    abstract static class LabelNode extends Labelled<Character> {
        @Specialization
        String number(int value) {
            return tag(tag("number", label), value);
        }

        @Specialization
        String text(String value) {
            return tag(tag("text", label), value);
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
        Map<String, Integer> table = Map.of("one", 1, "two", 2);
        Expr created = LookupNodeFactory.create(table, new Argument(), -1);
        Expr reflected = LookupNodeFactory.getInstance().createNode(table, new Argument(), -2);
        for (Expr node : new Expr[] {created, reflected}) {
            CallTarget lookup = new Root(node).getCallTarget();
            for (Object input : new Object[] {"two", "six", 1, 6}) {
                System.out.println(lookup.call(input));
            }
        }
        LabelNode labelled = LabelNodeGen.create();
        labelled.label = 'q';
        System.out.println(labelled.execute(4) + ", " + labelled.execute("four"));
        CallTarget target = new Root(LookupNodeFactory.create(table, new Argument(), 0)).getCallTarget();
        long checksum = 0;
        for (int i = 0; i < 200_000; i++) {
            Object input = i < 100_000 ? (Object) (i % 4) : i % 3 == 0 ? "one" : "ten";
            checksum = checksum * 31 + target.call(input).hashCode();
        }
        System.out.println("checksum " + checksum);
    }
}
