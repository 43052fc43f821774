package dev.praline.instrumentation;

import dev.praline.instrumentation.InstrumentableNode.WrapperNode;
import dev.praline.nodes.Node;
import dev.praline.nodes.NodeUtil;
import dev.praline.nodes.RootNode;
import dev.praline.source.SourceSection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One pass over a tree, under its lock, that makes its wrappers agree with the attached bindings. */
final class Weaver {
    private final RootNode root;
    private final List<EventBinding<?>> bindings;
    private final Consumer<String> advice;
    private boolean changed;

    private Weaver(RootNode root, List<EventBinding<?>> bindings, Consumer<String> advice) {
        this.root = root;
        this.bindings = bindings;
        this.advice = advice;
    }

    /** The bindings are read under the lock, so of two racing passes the later one has the later list. */
    static void update(Node top, Supplier<List<EventBinding<?>>> bindings, Consumer<String> advice) {
        RootNode root = top.getRootNode();
        if (root != null) {
            root.atomic(() -> new Weaver(root, bindings.get(), advice).weave(top));
        }
    }

    private void weave(Node top) {
        List<Node> candidates = new ArrayList<>();
        top.accept(node -> {
            if (node instanceof InstrumentableNode && !(node instanceof WrapperNode) && node.getParent() != null) {
                candidates.add(node);
            }
            return !(node instanceof ProbeNode);
        });
        try {
            candidates.forEach(this::update);
        } finally {
            if (changed) {
                root.reportChange("a tool attached or detached");
            }
        }
    }

    private void update(Node node) {
        Node parent = Objects.requireNonNull(node.getParent());
        ProbeNode probe = parent instanceof WrapperNode wrapper ? wrapper.getProbeNode() : null;
        Map<EventBinding<?>, ExecutionEventNode> present = probe == null ? Map.of() : probe.eventsFor(node);
        Map<EventBinding<?>, ExecutionEventNode> wanted = eventsFor(node, present);
        if (probe == null) {
            changed |= !wanted.isEmpty() && wrap(parent, node, wanted);
        } else if (wanted.isEmpty() || !wanted.equals(present)) {
            changed = true;
            // A wrapper that is taken out may still be running, so its probe is emptied too.
            probe.setEvents(node, wanted);
            if (wanted.isEmpty()) {
                NodeUtil.replaceChild(Objects.requireNonNull(parent.getParent()), parent, node);
            }
        }
    }

    private Map<EventBinding<?>, ExecutionEventNode> eventsFor(
            Node node, Map<EventBinding<?>, ExecutionEventNode> present) {
        SourceSection section =
                ((InstrumentableNode) node).isInstrumentable() ? node.getEncapsulatingSourceSection() : null;
        if (section == null) {
            return Map.of();
        }
        EventContext place = new EventContext(node, root, section);
        Map<EventBinding<?>, ExecutionEventNode> events = new LinkedHashMap<>();
        for (EventBinding<?> binding : bindings) {
            ExecutionEventNode event = present.get(binding);
            if (event == null && binding.filter.includes(place)) {
                event = binding.factory.create(place);
            }
            if (event != null) {
                events.put(binding, event);
            }
        }
        return events;
    }

    private boolean wrap(Node parent, Node node, Map<EventBinding<?>, ExecutionEventNode> events) {
        ProbeNode probe = new ProbeNode();
        Node wrapper = (Node) ((InstrumentableNode) node).createWrapper(probe);
        probe.setEvents(node, events);
        wrapper.insert(probe);
        try {
            // Adopts the node again, without a walk of its subtree, which would take quadratic time.
            return NodeUtil.replaceChild(parent, node, wrapper) && NodeUtil.replaceChild(wrapper, node, node);
        } catch (IllegalArgumentException unfit) {
            advice.accept("Tools cannot see " + node + ": " + unfit.getMessage() + ". Widen the field's type.");
            return false;
        }
    }
}
