package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Exit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The evaluator's own guesses that have failed for one target. It never makes one of them again. */
public final class Speculations {
    /** After this many first exceptions, a target is taken to be one where any call may throw. */
    private static final int SURPRISING_EXCEPTIONS = 4;

    /** What the evaluator guesses. */
    enum Guess {
        NO_OVERFLOW("overflow"),
        NO_EXCEPTION("first exception"),
        CAST_OF_NON_NULL("null or another class in a cast");

        final String failure;

        Guess(String failure) {
            this.failure = failure;
        }
    }

    private final Map<Place, Set<Guess>> failed = new HashMap<>();
    private int exceptions;

    synchronized boolean allows(Guess guess, Place place) {
        Set<Guess> here = failed.get(place);
        return (here == null || !here.contains(guess))
                && (guess != Guess.NO_EXCEPTION || exceptions < SURPRISING_EXCEPTIONS);
    }

    /** Learns from an exit that was taken. */
    public synchronized void record(Exit exit) {
        if (exit instanceof Departure departure && departure.guess() != null) {
            failed.putIfAbsent(departure.place(), new HashSet<>());
            if (failed.get(departure.place()).add(departure.guess()) && departure.guess() == Guess.NO_EXCEPTION) {
                exceptions++;
            }
        }
    }
}
