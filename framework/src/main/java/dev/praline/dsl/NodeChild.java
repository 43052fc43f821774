package dev.praline.dsl;

import dev.praline.nodes.Node;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;

/**
 * Declares a child whose result is an operand of the specializations. Children run once each, in order, and are
 * parameters of the generated {@code create} method. An abstract {@code get<Name>()} method is implemented to return it.
 *
 * <p>While the specializations in use agree on a primitive type, the child runs through its execute method of that type.
 */
@Repeatable(NodeChildren.class)
@Target(ElementType.TYPE)
public @interface NodeChild {
    /** The child's name. The default is {@code child0}, {@code child1} and so on. */
    String value() default "";

    /** The child's class, or an array class for any number of operands. The default is the annotated class's superclass. */
    Class<?> type() default Node.class;

    /** Earlier children whose results are passed to this child's execute method. */
    String[] executeWith() default {};

    /** Creates the child with {@code create()} instead of taking it as a parameter. */
    boolean implicit() default false;

    /** Creates the child with this expression instead of taking it as a parameter. */
    String implicitCreate() default "";

    /** Lets the {@linkplain GenerateUncached uncached node} use the child's {@code getUncached()}. */
    boolean allowUncached() default false;

    /** The child that the uncached node uses, as an expression. */
    String uncached() default "";
}
