package dev.praline.evaluator.optimize;

import dev.praline.evaluator.graph.Block;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Replacements of variables by other values, collected and then made throughout the graph. */
final class Substitution extends Uses {
    private final Map<Value, Value> replacements = new HashMap<>();

    void put(Variable variable, Value replacement) {
        replacements.put(variable, replacement);
    }

    Value of(Value value) {
        Value replacement = value instanceof Variable ? replacements.get(value) : null;
        return replacement == null ? value : of(replacement);
    }

    /** The positions of the block's phis that have no replacement. */
    BitSet keptPhis(Block block) {
        BitSet kept = new BitSet();
        for (int i = 0; i < block.phis.size(); i++) {
            kept.set(i, !replacements.containsKey(block.phis.get(i)));
        }
        return kept;
    }

    void apply(Graph graph) {
        if (!replacements.isEmpty()) {
            visitAll(graph);
        }
    }

    @Override
    Value visit(Value value) {
        return of(value);
    }
}
