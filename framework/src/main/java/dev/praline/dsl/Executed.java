package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Makes a {@code @Child} or {@code @Children} field an operand, as {@link NodeChild} does for a generated field. */
@Target(ElementType.FIELD)
public @interface Executed {
    /** Earlier executed fields whose results are passed to this child's execute method. */
    String[] with() default {};
}
