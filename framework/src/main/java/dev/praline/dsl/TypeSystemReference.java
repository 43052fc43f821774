package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Chooses the {@link TypeSystem} of a node class and its subclasses. */
@Target(ElementType.TYPE)
public @interface TypeSystemReference {
    /** The class that is annotated with {@link TypeSystem}. */
    Class<?> value();
}
