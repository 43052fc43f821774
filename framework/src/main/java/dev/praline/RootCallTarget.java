package dev.praline;

import dev.praline.nodes.RootNode;

/** The call target of a tree. */
public interface RootCallTarget extends CallTarget {
    /** The root that a call executes. For a constant target, a constant in compiled code. */
    RootNode getRootNode();
}
