package dev.praline.nodes;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes a node class, for messages and tools. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface NodeInfo {
    /** How guest code spells the operation, such as {@code +}. */
    String shortName() default "";

    /** What the operation does. */
    String description() default "";

    /** The name of the language that the node belongs to. */
    String language() default "";
}
