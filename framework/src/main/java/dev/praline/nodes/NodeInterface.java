package dev.praline.nodes;

/** The supertype of interfaces that child fields may have as their type. */
public interface NodeInterface {}
