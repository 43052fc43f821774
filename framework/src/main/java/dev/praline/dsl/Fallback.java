package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks the method that answers exactly when no {@link Specialization} would, whether or not the node has used that
 * specialization yet. Its operands have the types of the most general execute method. Without a fallback such operands
 * throw {@link UnsupportedSpecializationException}.
 */
@Target(ElementType.METHOD)
public @interface Fallback {}
