package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Lets the expressions of a node class and its subclasses name the static members of other classes. */
@Target(ElementType.TYPE)
public @interface ImportStatic {
    /** The classes. The node's own members hide theirs. */
    Class<?>[] value();
}
