package dev.praline.instrumentation;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.frame.Local;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.source.SourceSection;
import java.util.List;

/** A place in guest code. Whoever keeps it keeps its tree alive. */
public final class EventContext {
    private final Node node;
    private final RootNode root;
    private final SourceSection section;

    EventContext(Node node, RootNode root, SourceSection section) {
        this.node = node;
        this.root = root;
        this.section = section;
    }

    public Node getInstrumentedNode() {
        return node;
    }

    public RootNode getRootNode() {
        return root;
    }

    /** The section of the node, or else of its nearest ancestor that has one. */
    public SourceSection getInstrumentedSourceSection() {
        return section;
    }

    /** See {@link InstrumentableNode#hasTag}. */
    @Boundary
    public boolean hasTag(Class<? extends Tag> tag) {
        return ((InstrumentableNode) node).hasTag(tag);
    }

    /** See {@link RootNode#getLocals}. */
    @Boundary
    public List<Local> getLocals() {
        return root.getLocals(node);
    }

    @Override
    public String toString() {
        return node + " at " + section;
    }
}
