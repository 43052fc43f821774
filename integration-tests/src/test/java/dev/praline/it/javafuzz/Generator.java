package dev.praline.it.javafuzz;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/** Derives one program from a seed. Each program favours some rules and neglects others, so that features meet often. */
final class Generator {
    private static final Set<String> SEQUENCES = Set.of("$block", "$shuffles");
    private static final Set<String> STATEMENTS = Set.of("$statement", "$risky", "$shuffle", "$narrowing");
    private static final double[] BIASES = {0.05, 0.05, 1, 1, 5};
    private static final int MIN_BUDGET = 20;
    private static final int MAX_BUDGET = 320;

    /** Enough that the bytecode back end has to split the unit. */
    private static final int HUGE_BUDGET = 1500;

    private static final int MIN_SHARE = 4;

    /** For a condition or the like, which must leave most of the budget to the block below it. */
    private static final int MAX_HEADING = 10;

    private final Grammar grammar;
    private final SplittableRandom random;
    private final Map<Grammar.Rule, Double> weights = new IdentityHashMap<>();

    private Generator(Grammar grammar, long seed) {
        this.grammar = grammar;
        this.random = new SplittableRandom(seed);
    }

    static Derivation derive(Grammar grammar, long seed) {
        Generator generator = new Generator(grammar, seed);
        boolean huge = generator.random.nextInt(40) == 0;
        return generator.derive("$program", huge ? HUGE_BUDGET : generator.random.nextInt(MIN_BUDGET, MAX_BUDGET));
    }

    /** The budget is a number of rules. Blocks use it up, and expressions mostly end by themselves. */
    private Derivation derive(String symbol, int budget) {
        Grammar.Rule rule = choose(symbol, budget);
        List<Derivation> children = new ArrayList<>();
        int left = budget - 1;
        long takers = rule.holes().stream().filter(Generator::holdsStatements).count();
        for (String hole : rule.holes()) {
            int share = holdsStatements(hole) && --takers == 0 ? left : random.nextInt(Math.max(left, 0) + 1);
            if (!SEQUENCES.contains(symbol)) {
                // Overdrawing a little keeps the later holes from always getting the simplest of their kind.
                share = Math.max(share, Math.min(budget - 1, MIN_SHARE));
            }
            Derivation child =
                    derive(hole, takers > 0 && !holdsStatements(hole) ? Math.min(share, MAX_HEADING) : share);
            children.add(child);
            left -= child.size();
        }
        return new Derivation(rule, children);
    }

    private static boolean holdsStatements(String symbol) {
        return SEQUENCES.contains(symbol) || STATEMENTS.contains(symbol);
    }

    private Grammar.Rule choose(String symbol, int budget) {
        Grammar.Rule chosen = grammar.rulesOf(symbol).get(0);
        double total = 0;
        for (Grammar.Rule rule : grammar.rulesOf(symbol)) {
            if (rule.weight() > 0 && (budget > 0 || rule.holes().isEmpty())) {
                double weight = weightOf(rule);
                total += weight;
                chosen = random.nextDouble() * total <= weight ? rule : chosen;
            }
        }
        return chosen;
    }

    private double weightOf(Grammar.Rule rule) {
        boolean unbiased = SEQUENCES.contains(rule.symbol());
        return weights.computeIfAbsent(
                rule, _unused -> rule.weight() * (unbiased ? 1 : BIASES[random.nextInt(BIASES.length)]));
    }
}
