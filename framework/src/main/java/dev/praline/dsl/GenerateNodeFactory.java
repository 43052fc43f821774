package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Generates {@code <Node>Factory}, a {@link NodeFactory}, for a node class and its subclasses. It also holds the
 * {@code create} methods, and the generated node is nested in it.
 */
@Target(ElementType.TYPE)
public @interface GenerateNodeFactory {
    /** Whether to generate it. */
    boolean value() default true;

    /** Whether this also applies to subclasses. */
    boolean inherit() default true;
}
