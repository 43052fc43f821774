package dev.praline.it.javafuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Makes a failing program smaller for as long as it still fails. */
final class Shrinker {
    /** Candidates go to javac together. */
    private static final int BATCH_SIZE = 24;

    private final Grammar grammar;
    private final ToIntFunction<List<Derivation>> firstFailing;

    /** @param firstFailing gives the position of the first program that fails, or -1 */
    Shrinker(Grammar grammar, ToIntFunction<List<Derivation>> firstFailing) {
        this.grammar = grammar;
        this.firstFailing = firstFailing;
    }

    Derivation shrink(Derivation failing) {
        Derivation smallest = failing;
        List<Derivation> candidates = simplifications(smallest);
        int next = 0;
        // Going on from where the last success was saves trying the same hopeless steps after each one.
        for (int untried = candidates.size(); untried > 0; ) {
            next = next < candidates.size() ? next : 0;
            List<Derivation> batch = candidates.subList(next, Math.min(next + BATCH_SIZE, candidates.size()));
            int found = firstFailing.applyAsInt(batch);
            if (found < 0) {
                next += batch.size();
                untried -= batch.size();
            } else {
                smallest = batch.get(found);
                next += found;
                candidates = simplifications(smallest);
                untried = candidates.size();
            }
        }
        return smallest;
    }

    /** The derivations that are one step smaller, the outermost steps first. */
    private List<Derivation> simplifications(Derivation derivation) {
        List<Derivation> smaller = new ArrayList<>();
        Derivation simplest = grammar.simplest(derivation.rule().symbol());
        if (simplest.size() <= derivation.size() && !simplest.equals(derivation)) {
            smaller.add(simplest);
        }
        addNearest(derivation.rule().symbol(), derivation, smaller);
        for (int i = 0; i < derivation.children().size(); i++) {
            for (Derivation child : simplifications(derivation.children().get(i))) {
                smaller.add(derivation.withChild(i, child));
            }
        }
        return smaller;
    }

    /** Adds the outermost parts that could stand in for the whole. */
    private static void addNearest(String symbol, Derivation whole, List<Derivation> found) {
        for (Derivation part : whole.children()) {
            if (part.rule().symbol().equals(symbol)) {
                found.add(part);
            } else {
                addNearest(symbol, part, found);
            }
        }
    }
}
