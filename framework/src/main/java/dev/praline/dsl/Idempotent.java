package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Promises that a method always gives the same result for the same arguments. A guard made only of such calls, final
 * fields and cached values is tested once, when the specialization is first used.
 */
@Target(ElementType.METHOD)
public @interface Idempotent {}
