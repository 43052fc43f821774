package dev.praline.dsl;

import dev.praline.nodes.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Creates nodes of one class for code that does not name the class, such as a table of builtins.
 *
 * @param <T> the node class
 * @see GenerateNodeFactory
 */
public interface NodeFactory<T> {
    /**
     * Creates a node from the constructor's arguments, then the children, then the fields.
     *
     * @throws IllegalArgumentException if the arguments fit none of the {@linkplain #getNodeSignatures() signatures}
     */
    T createNode(@Nullable Object... arguments);

    /** The annotated class. */
    Class<T> getNodeClass();

    /** The parameter types of each {@code create} method. */
    List<List<Class<?>>> getNodeSignatures();

    /** The class of the child behind each operand, with one entry for each element of an array child. */
    List<Class<? extends Node>> getExecutionSignature();

    /** The {@linkplain GenerateUncached uncached node}, or null if the class has none. */
    default @Nullable T getUncachedInstance() {
        return null;
    }
}
