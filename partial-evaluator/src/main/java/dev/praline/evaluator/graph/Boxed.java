package dev.praline.evaluator.graph;

import dev.praline.evaluator.jvm.Bits;

/** A box that has not been allocated. It has no identity, so each use that needs it may box again. */
public final class Boxed extends Value {
    /** The primitive type. */
    public final Class<?> type;

    public final Value value;

    public Boxed(Class<?> type, Value value) {
        super(Stamp.exactly(Bits.boxClass(type)));
        this.type = type;
        this.value = value;
    }

    @Override
    public String toString() {
        return "box(" + value + ")";
    }
}
