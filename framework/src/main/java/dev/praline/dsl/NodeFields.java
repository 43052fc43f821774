package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Holds repeated {@link NodeField} annotations. */
@Target(ElementType.TYPE)
public @interface NodeFields {
    /** The fields, in the order that {@code create} takes them. */
    NodeField[] value() default {};
}
