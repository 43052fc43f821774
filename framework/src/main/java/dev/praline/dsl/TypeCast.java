package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a static method of a {@link TypeSystem} that converts a value that passed the {@link TypeCheck}. */
@Target(ElementType.METHOD)
public @interface TypeCast {
    /** The type to convert to. */
    Class<?> value();
}
