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

    /** A decision, with its reason. */
    enum Verdict {
        TRIVIAL("it is no larger than a call"),
        WORTHWHILE("it fits the budget for a call this frequent"),
        NEVER_RAN("it has never run"),
        TOO_DEEP("the call is more than " + MAX_DEPTH + " inlined calls deep"),
        RECURSIVE("the recursion has been unrolled far enough"),
        TOO_LARGE("it has more than " + MAX_CALLEE_WEIGHT + " nodes"),
        RARE("the call is rare"),
        NO_ROOM("the budget for a call this frequent is used up");

        final String reason;

        Verdict(String reason) {
            this.reason = reason;
        }

        boolean inlines() {
            return this == TRIVIAL || this == WORTHWHILE;
        }
    }

    Verdict decide(Invocation call, Target callee) {
        List<Object> callers = call.guestFunctions();
        if (callers.size() > MAX_DEPTH) {
            return Verdict.TOO_DEEP;
        } else if (!callee.hasRun()) {
            return Verdict.NEVER_RAN;
        }
        int weight = weightOf(callee);
        int recursion = Collections.frequency(callers, callee);
        double frequency = frequencyOf(call, (Target) callers.get(0));
        Verdict verdict = weigh(call, weight, recursion, frequency);
        if (verdict == Verdict.WORTHWHILE) {
            call.addInlinedWeight(weight);
        }
        if (verdict.inlines() && recursion == 0) {
            frequencies.put(callee, frequency);
        }
        return verdict;
    }

    private static Verdict weigh(Invocation call, int weight, int recursion, double frequency) {
        if (recursion == 0 && weight <= TRIVIAL_WEIGHT) {
            return Verdict.TRIVIAL;
        } else if (weight > MAX_CALLEE_WEIGHT) {
            return Verdict.TOO_LARGE;
        }
        // A call would have to allocate its virtual arguments, on the frequent paths too if they merge later.
        int budget = budgetFor(call.holdsVirtualObject(2) ? Math.max(frequency, 1) : frequency);
        int total = call.inlinedWeight() + weight;
        if (budget == 0) {
            return Verdict.RARE;
        } else if (recursion > MAX_RECURSION || (recursion > 0 && total > RECURSION_BUDGET)) {
            return Verdict.RECURSIVE;
        }
        return total > budget ? Verdict.NO_ROOM : Verdict.WORTHWHILE;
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
