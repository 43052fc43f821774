package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Turns the ordinary, specializing node off for a class that needs only its {@linkplain GenerateUncached uncached} one.
 */
@Target(ElementType.TYPE)
public @interface GenerateCached {
    /** Whether to generate it. A class with {@link GenerateInline} always gets one. */
    boolean value() default true;

    /** Has no effect. */
    boolean alwaysInlineCached() default false;

    /** Whether this also applies to subclasses. */
    boolean inherit() default false;
}
