package dev.praline.evaluator.optimize;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Phi;
import dev.praline.evaluator.graph.Value;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Replacements of phis by other values, collected and then made throughout the graph. */
final class Substitution extends Uses {
    private final Graph graph;
    private final @Nullable Value[] replacements;
    private boolean empty = true;

    Substitution(Graph graph) {
        this.graph = graph;
        this.replacements = new Value[graph.variableCount()];
    }

    void put(Phi phi, Value replacement) {
        replacements[phi.id] = replacement;
        empty = false;
    }

    Value of(Value value) {
        Value current = value;
        while (current instanceof Phi phi && replacements[phi.id] != null) {
            current = Objects.requireNonNull(replacements[phi.id]);
        }
        return current;
    }

    /** The positions of the block's phis that have no replacement. */
    BitSet keptPhis(Block block) {
        BitSet kept = new BitSet();
        for (int i = 0; i < block.phis.size(); i++) {
            kept.set(i, replacements[block.phis.get(i).id] == null);
        }
        return kept;
    }

    void apply() {
        if (!empty) {
            visitAll(graph);
        }
    }

    @Override
    Value visit(Value value) {
        return of(value);
    }
}
