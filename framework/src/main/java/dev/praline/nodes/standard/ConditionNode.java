package dev.praline.nodes.standard;

import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;

/** What decides a branch or a loop. A language says here which of its values are true. */
public abstract class ConditionNode extends Node {
    protected ConditionNode() {}

    /** Evaluates the condition. */
    public abstract boolean test(VirtualFrame frame);
}
