package dev.praline.nodes;

import java.util.function.Supplier;

/** Makes the copies of a root that allows cloning. */
final class TreeCopier implements Supplier<RootNode> {
    private final RootNode source;

    /** Call it before the tree first runs. */
    TreeCopier(RootNode root) {
        source = root.isCloneUninitializedSupported() ? root : NodeUtil.cloneNode(root);
    }

    @Override
    public RootNode get() {
        return source.isCloneUninitializedSupported() ? source.cloneUninitialized() : NodeUtil.cloneNode(source);
    }
}
