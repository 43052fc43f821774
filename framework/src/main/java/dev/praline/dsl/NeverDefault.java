package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Documents that a value is never null or zero. Caches work the same without it. */
@Target({ElementType.METHOD, ElementType.FIELD})
public @interface NeverDefault {}
