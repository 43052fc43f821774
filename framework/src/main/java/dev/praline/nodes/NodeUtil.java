package dev.praline.nodes;

import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches and copies trees. Not for compiled code. */
public final class NodeUtil {
    private NodeUtil() {}

    /** The number of nodes in the tree, the root included. */
    public static int countNodes(Node root) {
        return findAllNodeInstances(root, Node.class).size();
    }

    /** The nodes of the class in the tree, parents first. */
    public static <T> List<T> findAllNodeInstances(Node root, Class<T> type) {
        List<T> found = new ArrayList<>();
        root.accept(node -> {
            if (type.isInstance(node)) {
                found.add(type.cast(node));
            }
            return true;
        });
        return found;
    }

    /** The first of {@link #findAllNodeInstances}, or null. */
    public static <T> @Nullable T findFirstNodeInstance(Node root, Class<T> type) {
        List<T> found = findAllNodeInstances(root, type);
        return found.isEmpty() ? null : found.get(0);
    }

    /** The nearest ancestor of the class, or null. */
    public static <T> @Nullable T findParent(Node start, Class<T> type) {
        Node node = start.getParent();
        while (node != null && !type.isInstance(node)) {
            node = node.getParent();
        }
        return type.cast(node);
    }

    /**
     * Puts a node in a child's place and adopts it, but not its subtree. Hold the tree's lock, and call
     * {@link Node#reportChange} afterwards.
     *
     * @return whether the parent had the child
     * @throws IllegalArgumentException if the node does not fit the field
     */
    public static boolean replaceChild(Node parent, Node child, Node replacement) {
        parent.adopt(replacement);
        VarHandle.storeStoreFence();
        return ChildFields.of(parent).replace(parent, child, replacement);
    }

    /** See {@link Node#deepCopy}. */
    @SuppressWarnings("unchecked")
    public static <T extends Node> T cloneNode(T original) {
        return (T) original.deepCopy();
    }
}
