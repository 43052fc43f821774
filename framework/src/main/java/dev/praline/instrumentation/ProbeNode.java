package dev.praline.instrumentation;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.Node;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Passes the events of one wrapper to the tools that want them. Entries reach the tools in the order in which they
 * attached, and returns in the opposite order.
 */
public final class ProbeNode extends Node {
    private static final ExecutionEventNode[] NONE = {};

    @Children
    private ExecutionEventNode[] events = NONE;

    /** The node that the events were made for, and whose they are. Guarded by the tree's lock. */
    private @Nullable Node subject;

    private Map<EventBinding<?>, ExecutionEventNode> owners = Map.of();

    ProbeNode() {}

    /** A wrapper calls this before its delegate. */
    @ExplodeLoop
    public void onEnter(VirtualFrame frame) {
        for (ExecutionEventNode event : events) {
            event.onEnter(frame);
        }
    }

    /** A wrapper calls this after its delegate has returned. */
    @ExplodeLoop
    public void onReturnValue(VirtualFrame frame, @Nullable Object result) {
        ExecutionEventNode[] current = events;
        for (int i = current.length - 1; i >= 0; i--) {
            current[i].onReturnValue(frame, result);
        }
    }

    /** A wrapper calls this after its delegate has thrown, and then throws the same. */
    @ExplodeLoop
    public void onReturnExceptional(VirtualFrame frame, Throwable exception) {
        ExecutionEventNode[] current = events;
        for (int i = current.length - 1; i >= 0; i--) {
            current[i].onReturnExceptional(frame, exception);
        }
    }

    /** The events that were made for this node. There are none if it has since taken another's place. */
    Map<EventBinding<?>, ExecutionEventNode> eventsFor(Node node) {
        return node == subject ? owners : Map.of();
    }

    void setEvents(Node node, Map<EventBinding<?>, ExecutionEventNode> byBinding) {
        subject = node;
        owners = byBinding;
        events = insert(byBinding.values().toArray(NONE));
    }

    /** A copy has no events until its tree gets a call target. */
    @Override
    public Node copy() {
        return new ProbeNode();
    }
}
