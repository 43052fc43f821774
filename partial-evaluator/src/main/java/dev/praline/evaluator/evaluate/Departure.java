package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Exit;
import org.jspecify.annotations.Nullable;

/** An exit of the evaluator's making. */
record Departure(String reason, Place place, boolean invalidates, Speculations.@Nullable Guess guess) implements Exit {
    /** For what the interpreter has to do each time, such as throwing the exception of a failed implicit check. */
    static Departure keepingCode(String reason, Place place) {
        return new Departure(reason, place, false, null);
    }

    static Departure invalidating(String reason, Place place) {
        return new Departure(reason, place, true, null);
    }

    static Departure failing(Speculations.Guess guess, Place place) {
        return new Departure(guess.failure, place, true, guess);
    }

    @Override
    public String describe() {
        return reason + " at " + place;
    }

    @Override
    public @Nullable Object node() {
        return place.node();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
