package dev.praline;

import dev.praline.nodes.RootNode;

/** The call target of a tree. */
public interface RootCallTarget extends CallTarget {
    RootNode getRootNode();
}
