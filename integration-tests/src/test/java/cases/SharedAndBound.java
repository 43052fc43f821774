package cases;

import cases.SharedAndBoundFactory.TallyNodeGen;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Bind;
import dev.praline.dsl.Cached;
import dev.praline.dsl.Cached.Exclusive;
import dev.praline.dsl.Cached.Shared;
import dev.praline.dsl.ImportStatic;
import dev.praline.dsl.NeverDefault;
import dev.praline.dsl.NodeField;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;

// A shared cache is one object per node and an exclusive one is separate; a binding is fresh on
// every call. In expressions, parameters hide fields and members hide static imports.
public class SharedAndBound {
    static final class Counter {
        int count;

        @NeverDefault
        static Counter create() {
            return new Counter();
        }
    }

    static final class Rules {
        static final int SHORT = 3;

        static int weigh(String text) {
            return -1;
        }

        static boolean isEven(int value) {
            return value % 2 == 0;
        }
    }

    @ImportStatic(Rules.class)
    @NodeField(name = "value", type = int.class)
    abstract static class TallyNode extends Node {
        abstract String execute(Object input);

        static int weigh(String text) {
            return text.length() * 10;
        }

        @Specialization(guards = "isEven(value)")
        String even(int value, @Shared("tally") @Cached Counter counter) {
            return tag("even", ++counter.count);
        }

        @Specialization(guards = "!isEven(number)")
        String odd(int number, @Bind("value") int field, @Exclusive @Cached Counter counter) {
            return tag(tag("odd, field", field), ++counter.count);
        }

        @Specialization(guards = "length <= SHORT")
        String brief(String text, @Bind("text.length()") int length, @Shared("tally") @Cached Counter counter) {
            return tag(tag("brief, length", length), ++counter.count);
        }

        @Specialization(guards = "text.length() > SHORT")
        String lengthy(String text, @Bind("weigh(text)") int weight) {
            return tag("lengthy", weight);
        }
    }

    static final class Root extends RootNode {
        @Child
        private TallyNode node;

        Root(TallyNode node) {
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
        TallyNode node = TallyNodeGen.create(99);
        for (Object input : new Object[] {2, "ab", 3, 4, "abcd", "x", 5, "abcdef", 0}) {
            System.out.println(node.execute(input));
        }
        System.out.println("second node: " + TallyNodeGen.create(99).execute("ab"));
        CallTarget target = new Root(TallyNodeGen.create(7)).getCallTarget();
        long checksum = 0;
        for (int i = 0; i < 200_000; i++) {
            Object input = i < 100_000 ? (Object) i : "z".repeat(i % 6);
            checksum = checksum * 31 + target.call(input).hashCode();
        }
        System.out.println("checksum " + checksum);
    }
}
