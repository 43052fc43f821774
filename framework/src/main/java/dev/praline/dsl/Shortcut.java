package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a final method that generated parents call in place of an execute method with the same signature. It gives the
 * same result, and can spare the interpreter the virtual call for the commonest children.
 */
@Target(ElementType.METHOD)
public @interface Shortcut {
    /** The name of the execute method. */
    String value();
}
