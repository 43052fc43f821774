package dev.praline.processor.expression;

import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** Foresees the classes that this processor generates, so that a node can create others of its own round, or itself. */
public interface GeneratedClasses {
    /** The generated class that would have this canonical name. */
    Optional<Expression.Qualifier> named(String canonicalName);

    /** The static methods that will be generated for a node class. There are none for any other type. */
    List<Callable> methodsFor(TypeMirror node);
}
