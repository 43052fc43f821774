package dev.praline.it.javafuzz;

import java.util.ArrayList;
import java.util.List;

/** A program, or part of one: a rule, and what fills each of its holes. */
record Derivation(Grammar.Rule rule, List<Derivation> children) {
    int size() {
        return 1 + children.stream().mapToInt(Derivation::size).sum();
    }

    Derivation withChild(int position, Derivation child) {
        List<Derivation> changed = new ArrayList<>(children);
        changed.set(position, child);
        return new Derivation(rule, changed);
    }
}
