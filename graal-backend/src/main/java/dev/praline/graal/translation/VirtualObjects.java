package dev.praline.graal.translation;

import dev.praline.evaluator.graph.Boxed;
import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Contents;
import dev.praline.evaluator.graph.Layout;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.graal.stubs.Jvmci;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.virtual.EscapeObjectState;
import jdk.graal.compiler.nodes.virtual.VirtualArrayNode;
import jdk.graal.compiler.nodes.virtual.VirtualBoxingNode;
import jdk.graal.compiler.nodes.virtual.VirtualInstanceNode;
import jdk.graal.compiler.nodes.virtual.VirtualObjectNode;
import jdk.graal.compiler.nodes.virtual.VirtualObjectState;
import jdk.vm.ci.meta.ResolvedJavaType;
import org.jspecify.annotations.Nullable;

/** Describes to Graal the objects and boxes that a state has and the heap has not. */
final class VirtualObjects {
    private final Nodes nodes;
    private final Values values;
    private final Map<Value, VirtualObjectNode> identities = new HashMap<>();
    private final Map<Layout, int[]> entryIndices = new HashMap<>();

    VirtualObjects(Nodes nodes, Values values) {
        this.nodes = nodes;
        this.values = values;
    }

    /** The objects of one state. */
    final class Heap {
        private final Map<Virtual, Contents> objects;
        private final Set<Value> met = new HashSet<>();
        private final Deque<Value> undescribed = new ArrayDeque<>();

        Heap(Map<Virtual, Contents> objects) {
            this.objects = objects;
        }

        /** The node for any value of the state. */
        ValueNode nodeOf(Value value) {
            if (objects.get(value) instanceof Contents.Escaped escaped) {
                return nodeOf(escaped.object());
            } else if (!(value instanceof Virtual || value instanceof Boxed)) {
                return values.of(value);
            }
            if (met.add(value)) {
                undescribed.add(value);
            }
            return identities.computeIfAbsent(value, key -> nodes.graph.addWithoutUnique(newIdentity(value)));
        }

        private VirtualObjectNode newIdentity(Value value) {
            ResolvedJavaType type = Nodes.type(value.stamp().type());
            if (value instanceof Boxed box) {
                return new VirtualBoxingNode(type, Nodes.kind(box.type));
            }
            return objects.get(value) instanceof Contents.Elements elements
                    ? new VirtualArrayNode(type.getComponentType(), elements.values().length)
                    : new VirtualInstanceNode(type, true);
        }

        /** What the objects that {@link #nodeOf} has met hold, and those that they reach. */
        List<EscapeObjectState> describe() {
            List<EscapeObjectState> states = new ArrayList<>();
            while (!undescribed.isEmpty()) {
                Value value = undescribed.remove();
                VirtualObjectNode object = Objects.requireNonNull(identities.get(value));
                states.add(nodes.graph.addOrUnique(new VirtualObjectState(object, entries(value, object))));
            }
            return states;
        }

        /** Null stands for what a new field or element holds. */
        private @Nullable ValueNode[] entries(Value value, VirtualObjectNode object) {
            if (value instanceof Boxed box) {
                return new ValueNode[] {values.of(box.value)};
            }
            Contents contents = Objects.requireNonNull(objects.get(value), "a state lacks one of its objects");
            int[] indices = contents instanceof Contents.Fields fields ? indicesOf(fields.layout(), object) : null;
            Value[] held = contents.values();
            @Nullable ValueNode[] entries = new ValueNode[object.entryCount()];
            for (int i = 0; i < held.length; i++) {
                if (!(held[i] instanceof Constant constant && constant.isInitial())) {
                    entries[indices == null ? i : indices[i]] = nodeOf(held[i]);
                }
            }
            return entries;
        }
    }

    /** Graal orders fields as the JVM laid them out. */
    private int[] indicesOf(Layout layout, VirtualObjectNode object) {
        return entryIndices.computeIfAbsent(
                layout,
                key -> layout.fields().stream()
                        .mapToInt(field -> ((VirtualInstanceNode) object).fieldIndex(Jvmci.META.lookupJavaField(field)))
                        .toArray());
    }
}
