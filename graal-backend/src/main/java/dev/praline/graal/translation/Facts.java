package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Loop;
import dev.praline.evaluator.graph.Operation;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.Relation;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jdk.graal.compiler.core.common.type.ObjectStamp;
import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.PiNode;
import jdk.graal.compiler.nodes.ValueNode;

/**
 * What guards and branches have shown about references. Graal moves a read anywhere that its inputs allow, so an
 * unchecked operation gets its receiver through a {@link PiNode} that names the check. It can then leave a loop
 * together with that check.
 */
final class Facts {
    private record Fact(ObjectStamp stamp, ValueNode guard, Block block) {}

    private static final ObjectStamp ANY_ARRAY = new ObjectStamp(null, false, true, false, true);

    private final Nodes nodes;
    private final Values values;
    private final Map<Value, List<Fact>> facts = new IdentityHashMap<>();

    Facts(Nodes nodes, Values values) {
        this.nodes = nodes;
        this.values = values;
    }

    /** Notes that, from here on, the guard has found the condition to have this value. */
    void learn(Value condition, boolean holds, ValueNode guard) {
        if (!(condition instanceof Instruction test)) {
            return;
        }
        if (test.operation instanceof Operation.InstanceOf check && holds) {
            add(test.inputs[0], Nodes.objectStamp(check.type(), check.exact(), true), guard);
        } else if (test.operation instanceof Operation.Compare compare
                && holds == (compare.relation() == Relation.NE)) {
            for (int i = 0; i < 2; i++) {
                if (test.inputs[i].equals(Constant.NULL)) {
                    add(test.inputs[1 - i], (ObjectStamp) StampFactory.objectNonNull(), guard);
                }
            }
        }
    }

    private void add(Value value, ObjectStamp stamp, ValueNode guard) {
        facts.computeIfAbsent(value, key -> new ArrayList<>()).add(new Fact(stamp, guard, values.block()));
    }

    /** A value that is known to be an instance of the class. */
    ValueNode instance(Value value, Class<?> type) {
        return having(value, Nodes.objectStamp(type, false, true));
    }

    /** A value that is known to be an array. */
    ValueNode array(Value value) {
        return having(value, ANY_ARRAY);
    }

    /** A value that is known to fit a field or parameter of the type, which is what Graal takes its reads to give. */
    ValueNode assignable(Value value, Class<?> type) {
        return type.isPrimitive() ? values.of(value) : having(value, Nodes.objectStamp(type, false, false));
    }

    /** A value that is known to have the phi's stamp, which it must not lose if the phi turns out to be redundant. */
    ValueNode input(Value value, Phi phi) {
        return Nodes.stampOf(phi) instanceof ObjectStamp stamp ? having(value, stamp) : values.of(value);
    }

    private ValueNode having(Value value, ObjectStamp needed) {
        ValueNode node = values.of(value);
        for (Fact fact : facts.getOrDefault(value, List.of())) {
            if (!implies(node, fact.stamp) && holdsHere(fact)) {
                node = nodes.add(new PiNode(node, fact.stamp, fact.guard));
            }
        }
        // The evaluator knows more than these facts. Staying below every check so far is always right.
        return implies(node, needed) ? node : nodes.add(new PiNode(node, needed, nodes.anchor()));
    }

    private static boolean implies(ValueNode node, ObjectStamp stamp) {
        return node.stamp(NodeView.DEFAULT).join(stamp).equals(node.stamp(NodeView.DEFAULT));
    }

    /** A guard in a loop would need proxies of its own to be named after the loop, which is not worth it. */
    private boolean holdsHere(Fact fact) {
        Block block = values.block();
        Loop loop = fact.block.loop();
        if (loop != null && !loop.contains(block)) {
            return false;
        }
        while (block.index() > fact.block.index()) {
            block = Objects.requireNonNull(block.dominator());
        }
        return block == fact.block;
    }
}
