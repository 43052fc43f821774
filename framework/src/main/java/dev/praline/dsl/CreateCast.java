package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a method that wraps a {@link NodeChild} while the node is constructed. It takes the child that was passed to
 * {@code create} and returns the one to use.
 */
@Target(ElementType.METHOD)
public @interface CreateCast {
    /** The names of the children to wrap. */
    String[] value();
}
