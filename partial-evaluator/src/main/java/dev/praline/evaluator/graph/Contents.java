package dev.praline.evaluator.graph;

/** What a virtual object is at one point. */
public sealed interface Contents {
    /** The values that it refers to. Only graph passes change the array. */
    Value[] values();

    /** It comes from {@code new}, and its constructor has not been called. */
    record Uninitialized() implements Contents {
        @Override
        public Value[] values() {
            return new Value[0];
        }
    }

    /** An object, with a value for each field of its layout. */
    record Fields(Layout layout, Value[] values) implements Contents {}

    /** An array. */
    record Elements(Value[] values) implements Contents {}

    /** It has been allocated, as the one value here. */
    record Escaped(Value[] values) implements Contents {
        public Escaped(Value object) {
            this(new Value[] {object});
        }

        public Value object() {
            return values[0];
        }
    }
}
