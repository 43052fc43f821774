package dev.praline.evaluator.resume;

import dev.praline.evaluator.graph.Variable;
import org.jspecify.annotations.Nullable;

/** The values that the variables of a state had when compiled code left. */
public interface RunTimeValues {
    /** A primitive, as {@link Bits}. */
    long bits(Variable variable);

    @Nullable
    Object reference(Variable variable);
}
