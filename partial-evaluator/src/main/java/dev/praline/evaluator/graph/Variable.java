package dev.praline.evaluator.graph;

import org.jspecify.annotations.Nullable;

/** A value that exists at run time and that the graph defines once. */
public abstract sealed class Variable extends Value permits Parameter, Phi, Instruction {
    /** Below {@link Graph#variableCount()}, and unique in the graph. */
    public final int id;

    Variable(int id, Stamp stamp) {
        super(stamp);
        this.id = id;
    }

    @Override
    public final int hashCode() {
        return id;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public final String toString() {
        return "v" + id;
    }
}
