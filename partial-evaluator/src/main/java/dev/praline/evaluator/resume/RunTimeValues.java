package dev.praline.evaluator.resume;

import org.jspecify.annotations.Nullable;
import dev.praline.evaluator.graph.Variable;

/** The values that the variables of a state had when compiled code left. */
public interface RunTimeValues {
    /** A primitive, as {@link Bits}. */
    long bits(Variable variable);

    @Nullable
    Object reference(Variable variable);
}
