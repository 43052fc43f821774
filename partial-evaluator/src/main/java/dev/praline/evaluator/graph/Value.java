package dev.praline.evaluator.graph;

import dev.praline.evaluator.jvm.Kind;

/** A value of the graph. Only constants are ever equal without being the same. */
public abstract sealed class Value permits Constant, Variable, Virtual, Boxed {
    private final Stamp stamp;

    Value(Stamp stamp) {
        this.stamp = stamp;
    }

    public final Stamp stamp() {
        return stamp;
    }

    public final Kind kind() {
        return stamp.kind();
    }
}
