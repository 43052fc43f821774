package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a static method of a {@link TypeSystem} that lets a specialization for its return type accept its parameter type.
 * Casts do not chain. Compiled code tests only for the source types that the node has seen.
 */
@Target(ElementType.METHOD)
public @interface ImplicitCast {}
