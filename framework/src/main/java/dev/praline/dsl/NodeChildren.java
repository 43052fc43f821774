package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Holds repeated {@link NodeChild} annotations. */
@Target(ElementType.TYPE)
public @interface NodeChildren {
    /** The children, in the order that they run. */
    NodeChild[] value() default {};
}
