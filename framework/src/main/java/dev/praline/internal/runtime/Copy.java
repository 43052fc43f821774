package dev.praline.internal.runtime;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * Where a target that a {@link Splitter} made comes from.
 *
 * @param number counts the copies of the original, from 1
 * @param site the call that it was made for
 * @param caller the function with that call
 */
public record Copy(
        Target original, int number, Node site, @Nullable Target caller) {}
