package cases;

import cases.FieldGuardFallbackFactory.FormatNodeGen;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.Idempotent;
import dev.praline.dsl.NodeField;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;

// The fallback answers exactly when no specialization would, active or not, even when several
// specializations share a guard that reads only a node field.
public class FieldGuardFallback {
    @NodeField(name = "level", type = int.class)
    @NodeField(name = "prefix", type = String.class)
    abstract static class FormatNode extends Node {
        abstract String execute(Object value);

        abstract int getLevel();

        @Idempotent
        boolean isEnabled() {
            return getLevel() > 0;
        }

        @Specialization(guards = "isEnabled()")
        String number(int value) {
            return tag("number", value * getLevel());
        }

        @Specialization(guards = {"isEnabled()", "!value.isEmpty()"})
        String text(String value) {
            return tag("text", value);
        }

        @Specialization(guards = {"level == 2", "prefix != null"})
        String flag(boolean value) {
            return tag("flag", !value);
        }

        @Fallback
        String other(Object value) {
            return tag("other", value);
        }
    }

    static final class Root extends RootNode {
        @Child
        private FormatNode node;

        Root(FormatNode node) {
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
        Object[] inputs = {1.5, 3, "", "abc", true, null, 4, ""};
        for (int level = 0; level <= 2; level++) {
            FormatNode node = FormatNodeGen.create(level, "p");
            for (Object input : inputs) {
                System.out.println("level " + level + ": [" + node.execute(input) + "]");
            }
        }
        CallTarget target = new Root(FormatNodeGen.create(1, null)).getCallTarget();
        long checksum = 0;
        for (int i = 0; i < 200_000; i++) {
            Object input = i < 100_000 ? (Object) (i * 0.5) : inputs[i % inputs.length];
            checksum = checksum * 31 + target.call(input).hashCode();
        }
        System.out.println("checksum " + checksum);
    }
}
