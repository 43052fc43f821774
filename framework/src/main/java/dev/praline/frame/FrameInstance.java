package dev.praline.frame;

import dev.praline.nodes.RootNode;

/** One activation on a tracked call stack: the code that is running, and its frame. */
public record FrameInstance(RootNode root, MaterializedFrame frame) {}
