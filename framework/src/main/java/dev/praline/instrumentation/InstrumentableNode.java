package dev.praline.instrumentation;

import dev.praline.nodes.Node;
import dev.praline.nodes.NodeInterface;

/** A node that tools can watch. The standard nodes implement it. */
public interface InstrumentableNode extends NodeInterface {
    /** False for a node that stands for no guest code. Neither this nor the tags may change once the tree runs. */
    boolean isInstrumentable();

    /** A new wrapper around this node, fit for any field that holds it. See {@link GenerateWrapper}. */
    WrapperNode createWrapper(ProbeNode probe);

    /** Whether the node is what the tag describes. It is asked after the tree was adopted. */
    default boolean hasTag(Class<? extends Tag> tag) {
        return false;
    }

    /** Stands in for a node, and tells a probe each time that it runs. It has both in child fields. */
    interface WrapperNode extends NodeInterface {
        Node getDelegateNode();

        ProbeNode getProbeNode();
    }
}
