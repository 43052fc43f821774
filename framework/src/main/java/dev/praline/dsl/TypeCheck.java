package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a static {@code boolean} method of a {@link TypeSystem} that is used in place of {@code instanceof}. */
@Target(ElementType.METHOD)
public @interface TypeCheck {
    /** The type to test for. */
    Class<?> value();
}
