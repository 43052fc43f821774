package dev.praline.dsl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;

/**
 * Declares a field of the generated node, which {@code create} takes after the children and expressions can name. It is
 * final, and so a constant in compiled code, unless the node declares an abstract {@code set<Name>} method. An abstract
 * {@code get<Name>()} or {@code is<Name>()} method is implemented to return it.
 */
@Repeatable(NodeFields.class)
@Target(ElementType.TYPE)
public @interface NodeField {
    /** The field's name. */
    String name();

    /** The field's type. */
    Class<?> type();
}
