package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Makes a node class and its subclasses call {@code reportPolymorphicSpecialize()} whenever they add a specialization or
 * an inline cache entry to one that they already have.
 */
@Target(ElementType.TYPE)
public @interface ReportPolymorphism {
    /** Stops a node class, or one specialization, from reporting. */
    @Target({ElementType.TYPE, ElementType.METHOD})
    @interface Exclude {}

    /** Makes a specialization report when it is first used, even if the class does not. */
    @Target(ElementType.METHOD)
    @interface Megamorphic {}
}
