package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** For generated code: where a node keeps each specialization, so that traces and reports can name the active ones. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface SpecializationBits {
    String[] names();

    /** For each name, the bit that is set while it is active, counted through the {@link #fields} in turn. */
    int[] bits();

    /** The {@code int} fields that hold the bits. */
    String[] fields() default "state";

    /** For each name, the field with the first entry of its inline cache, or the empty string. None if none has one. */
    String[] caches() default {};
}
