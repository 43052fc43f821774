package dev.praline.internal.runtime;

import dev.praline.RootCallTarget;
import dev.praline.nodes.Node;

/** Hears of the nodes that join the code of an engine. */
public interface TreeObserver {
    /** A root has got its target, which no thread can call yet. The tree's lock is held. */
    void created(RootCallTarget target);

    /** A subtree has become part of a root that has a target. */
    void inserted(Node subtree);
}
