package cases;

import cases.AssumptionLifetimeFactory.GateNodeGen;
import cases.AssumptionLifetimeFactory.ReadNodeGen;
import dev.praline.Assumption;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Cached;
import dev.praline.dsl.GenerateUncached;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;

// Invalidating any assumption of an instance removes it without banning the specialization.
// A null assumption matches in neither the cached nor the uncached node.
public class AssumptionLifetime {
    static final class Setting {
        Assumption stable = Assumption.create("stable");
        final Assumption[] owners = {Assumption.create("user"), Assumption.create("group")};
        int value;

        Setting(int value) {
            this.value = value;
        }

        void change(int newValue) {
            stable.invalidate();
            stable = Assumption.create("stable");
            value = newValue;
        }
    }

    abstract static class ReadNode extends Node {
        abstract String execute(Setting setting);

        @Specialization(
                guards = "setting == known",
                assumptions = {"known.stable", "known.owners"},
                limit = "2")
        String constant(Setting setting, @Cached("setting") Setting known, @Cached("known.value") int value) {
            return tag("constant", value);
        }

        @Specialization
        String live(Setting setting) {
            return tag("live", setting.value);
        }
    }

    @GenerateUncached
    abstract static class GateNode extends Node {
        static Assumption gate;

        abstract String execute(int value);

        static Assumption currentGate() {
            return gate;
        }

        @Specialization(assumptions = "currentGate()")
        static String open(int value) {
            return tag("open", value);
        }

        @Specialization
        static String closed(int value) {
            return tag("closed", value);
        }
    }

    static final class Root extends RootNode {
        @Child
        private ReadNode node;

        Root(ReadNode node) {
            super(null);
            this.node = node;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            Object[] args = frame.getArguments();
            return node.execute((Setting) args[0]);
        }
    }

    @Boundary
    static String tag(String name, Object value) {
        return name + " " + value;
    }

    public static void main(String[] args) {
        ReadNode node = ReadNodeGen.create();
        Setting setting = new Setting(1);
        System.out.println(node.execute(setting));
        setting.value = 2;
        System.out.println("silent write: " + node.execute(setting));
        for (int value = 3; value <= 6; value++) {
            setting.change(value);
            System.out.println("announced write: " + node.execute(setting));
        }
        setting.owners[1].invalidate();
        System.out.println("last owner gone: " + node.execute(setting));
        Assumption broken = Assumption.create("broken");
        broken.invalidate();
        for (Assumption gate : new Assumption[] {Assumption.create("valid"), broken, null}) {
            GateNode.gate = gate;
            System.out.println(GateNodeGen.create().execute(1) + ", "
                    + GateNodeGen.getUncached().execute(2));
        }
        CallTarget target = new Root(ReadNodeGen.create()).getCallTarget();
        Setting hot = new Setting(10);
        long checksum = 0;
        for (int i = 0; i < 200_000; i++) {
            if (i == 100_000) {
                hot.change(20);
            }
            checksum = checksum * 31 + target.call(hot).hashCode();
        }
        System.out.println("checksum " + checksum);
    }
}
