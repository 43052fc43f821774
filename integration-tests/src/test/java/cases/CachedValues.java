package cases;

import cases.CachedValuesFactory.ConvertNodeGen;
import cases.CachedValuesFactory.PowersNodeGen;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Cached;
import dev.praline.dsl.NodeField;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;

// Caches are filled once per instance; a full cache (three by default) keeps its entries.
// Guards may read cached values alone, and nested types that share a simple name stay apart.
public class CachedValues {
    static final class Metric {
        record Unit(int scale) {}
    }

    static final class Imperial {
        record Unit(String name) {}
    }

    abstract static class PowersNode extends Node {
        int tables;

        abstract String execute(int base);

        int[] powers(int base) {
            tables++;
            return new int[] {1, base, base * base};
        }

        @Specialization(guards = "base == known")
        String cached(
                int base, @Cached("base") int known, @Cached(value = "powers(known)", dimensions = 1) int[] table) {
            return tag("cached", table[0] + table[1] + table[2]);
        }

        @Specialization
        String computed(int base, @Cached("base") int first) {
            return tag(tag("computed, first", first), 1 + base + base * base);
        }
    }

    @NodeField(name = "metric", type = boolean.class)
    abstract static class ConvertNode extends Node {
        abstract String execute(int amount);

        static Metric.Unit metricUnit(int scale) {
            return new Metric.Unit(scale);
        }

        static Imperial.Unit imperialUnit() {
            return new Imperial.Unit("feet");
        }

        @Specialization(guards = "chosen")
        String scaled(int amount, @Cached("metric") boolean chosen, @Cached("metricUnit(amount)") Metric.Unit unit) {
            return tag("scaled", amount * unit.scale());
        }

        @Specialization(guards = "!chosen")
        String named(int amount, @Cached("metric") boolean chosen, @Cached("imperialUnit()") Imperial.Unit unit) {
            return tag(unit.name(), amount);
        }
    }

    static final class Root extends RootNode {
        @Child
        private PowersNode node;

        Root(PowersNode node) {
            super(null);
            this.node = node;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            Object[] args = frame.getArguments();
            return node.execute((int) args[0]);
        }
    }

    @Boundary
    static String tag(String name, Object value) {
        return name + " " + value;
    }

    public static void main(String[] args) {
        PowersNode node = PowersNodeGen.create();
        for (int base : new int[] {0, 2, 0, 3, 4, 2, 5, 0, 4}) {
            System.out.println(node.execute(base) + ", tables " + node.tables);
        }
        for (boolean metric : new boolean[] {true, false}) {
            ConvertNode convert = ConvertNodeGen.create(metric);
            System.out.println(convert.execute(10) + ", " + convert.execute(3));
        }
        CallTarget target = new Root(PowersNodeGen.create()).getCallTarget();
        long checksum = 0;
        for (int i = 0; i < 200_000; i++) {
            Object input = i % (i < 100_000 ? 2 : 6);
            checksum = checksum * 31 + target.call(input).hashCode();
        }
        System.out.println("checksum " + checksum);
    }
}
