package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a node whose execute methods take the calling {@code Node} as their first operand. Its specializations may leave
 * that parameter out. The node is still an object of its own.
 */
@Target(ElementType.TYPE)
public @interface GenerateInline {
    /** Whether the node takes that operand. */
    boolean value() default true;

    /** Whether this also applies to subclasses. */
    boolean inherit() default false;
}
