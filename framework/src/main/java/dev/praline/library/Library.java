package dev.praline.library;

import dev.praline.nodes.Node;

/** A node whose methods are messages. Each takes the receiver first, which the library must accept. */
public abstract class Library extends Node {
    protected Library() {}

    /** Whether this library can answer for the receiver. A dispatched one, and the uncached one, accept all. */
    public abstract boolean accepts(Object receiver);
}
