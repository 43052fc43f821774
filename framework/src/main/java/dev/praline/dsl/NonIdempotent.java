package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Says that a method's result may change although its arguments do not, so a guard that calls it is tested on every call.
 * A method with neither this nor {@link Idempotent} is treated the same way.
 */
@Target(ElementType.METHOD)
public @interface NonIdempotent {}
