package dev.praline.dsl;

import dev.praline.nodes.Node;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Thrown by a generated node that has no {@link Fallback} when none of its specializations accepts the operands. */
public final class UnsupportedSpecializationException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Node node;
    private final transient @Nullable Node[] suppliedNodes;
    private final transient @Nullable Object[] suppliedValues;

    /** Reports that {@code node} rejected the values, each of which came from the child at the same index. */
    public UnsupportedSpecializationException(
            Node node, @Nullable Node @Nullable [] suppliedNodes, @Nullable Object... suppliedValues) {
        this.node = node;
        this.suppliedNodes = suppliedNodes == null ? new Node[suppliedValues.length] : suppliedNodes;
        this.suppliedValues = suppliedValues;
    }

    /** The node that rejected the operands. */
    public Node getNode() {
        return node;
    }

    /** The child that produced each operand, or null for an operand that was passed to the execute method. */
    public @Nullable Node[] getSuppliedNodes() {
        return suppliedNodes.clone();
    }

    /** The operands, in order. */
    public @Nullable Object[] getSuppliedValues() {
        return suppliedValues.clone();
    }

    @Override
    public String getMessage() {
        return Arrays.stream(suppliedValues)
                .map(value -> value == null ? "null" : value.getClass().getSimpleName() + " " + value)
                .collect(Collectors.joining(
                        ", ", "No specialization of " + node.getClass().getSimpleName() + " accepts (", ")"));
    }
}
