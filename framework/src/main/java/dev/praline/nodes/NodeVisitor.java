package dev.praline.nodes;

/** Sees the nodes of a tree. */
@FunctionalInterface
public interface NodeVisitor {
    /** Returns whether to go on into the node's children. */
    boolean visit(Node node);
}
