package dev.praline.evaluator.framework;

import dev.praline.evaluator.evaluate.Invocation;
import dev.praline.internal.runtime.Target;
import dev.praline.nodes.DirectCallNode;
import dev.praline.nodes.NodeUtil;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides which guest calls a unit takes in, as the evaluator comes to them. The weight of a function is its number of
 * nodes. The more often a site runs, the more of the budget it may use, so rare calls that come first leave room for
 * those in a loop further on.
 */
final class InliningPolicy {
    /** No more than the call itself would cost. */
    private static final int TRIVIAL_WEIGHT = 12;

    private static final int MAX_CALLEE_WEIGHT = 300;

    /** Recursion gains less with each level, and would take the whole budget. */
    private static final int RECURSION_BUDGET = 200;

    private static final int MAX_RECURSION = 2;
    private static final int MAX_DEPTH = 12;

    private final Map<Target, Integer> weights = new IdentityHashMap<>();

    /** How often each function runs for one call of the unit, at the site where it was last inlined. */
    private final Map<Target, Double> frequencies = new IdentityHashMap<>();

    boolean decide(Invocation call, Target callee) {
        List<Object> callers = call.guestFunctions();
        if (callers.size() > MAX_DEPTH || !callee.hasRun()) {
            return false;
        }
        int weight = weightOf(callee);
        int recursion = Collections.frequency(callers, callee);
        double frequency = frequencyOf(call, (Target) callers.get(0));
        if (recursion > 0 || weight > TRIVIAL_WEIGHT) {
            // A call would have to allocate its virtual arguments, on the frequent paths too if they merge later.
            int budget = budgetFor(call.holdsVirtualObject(2) ? Math.max(frequency, 1) : frequency);
            if (recursion > MAX_RECURSION
                    || weight > MAX_CALLEE_WEIGHT
                    || call.inlinedWeight() + weight > (recursion > 0 ? Math.min(budget, RECURSION_BUDGET) : budget)) {
                return false;
            }
            call.addInlinedWeight(weight);
        }
        if (recursion == 0) {
            frequencies.put(callee, frequency);
        }
        return true;
    }

    private static int budgetFor(double frequency) {
        return frequency < 0.01 ? 0 : frequency < 0.2 ? 400 : frequency < 4 ? 800 : 1200;
    }

    private double frequencyOf(Invocation call, Target caller) {
        double perCall = call.constantObject(1) instanceof DirectCallNode site
                ? (double) site.getCallCount() / Math.max(1, caller.interpretedCalls())
                : 1;
        return perCall * frequencies.getOrDefault(caller, 1.0);
    }

    private int weightOf(Target target) {
        Integer weight = weights.get(target);
        if (weight == null) {
            weight = NodeUtil.countNodes(target.getRootNode());
            weights.put(target, weight);
        }
        return weight;
    }
}
