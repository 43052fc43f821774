package dev.praline.library;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A library as a parameter of a specialization or an exported message. Set one of the two attributes. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface CachedLibrary {
    /**
     * The receiver that the library is for. The specialization gets an instance for each class of receiver up to its
     * limit, and then one with the uncached library for all.
     */
    String value() default "";

    /** Makes it a library for any receiver, which caches this many classes. */
    String limit() default "";
}
