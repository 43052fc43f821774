package dev.praline.evaluator.graph;

import org.jspecify.annotations.Nullable;

/** The identity of an object or array that need not exist. Each state says what it holds, in its {@link Contents}. */
public final class Virtual extends Value {
    private final int id;

    Virtual(int id, Class<?> type) {
        super(Stamp.exactly(type));
        this.id = id;
    }

    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public String toString() {
        return "o" + id;
    }
}
