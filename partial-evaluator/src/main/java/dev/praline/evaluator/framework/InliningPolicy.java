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
 * nodes. Small functions are nearly always worth it; larger ones only where they are called often, or where a call
 * would have to allocate its arguments.
 */
final class InliningPolicy {
    /** No more than the call itself would cost. */
    private static final int TRIVIAL_WEIGHT = 12;

    private static final int MAX_CALLEE_WEIGHT = 300;
    private static final int WEIGHT_BUDGET = 900;

    /** Recursion gains less with each level, and would take the whole budget. */
    private static final int RECURSION_WEIGHT_BUDGET = 200;

    private static final int MAX_RECURSION = 2;
    private static final int MAX_DEPTH = 12;

    /** A site that ran less often than this, for each call of its function, is cold. */
    private static final double COLD = 0.01;

    private final Map<Target, Integer> weights = new IdentityHashMap<>();

    boolean decide(Invocation call, Target callee) {
        List<Object> callers = call.guestFunctions();
        if (callers.size() > MAX_DEPTH || !callee.hasRun()) {
            return false;
        }
        int weight = weightOf(callee);
        int recursion = Collections.frequency(callers, callee);
        if (recursion == 0 && weight <= TRIVIAL_WEIGHT) {
            return true;
        }
        int budget = recursion > 0 ? RECURSION_WEIGHT_BUDGET : WEIGHT_BUDGET;
        boolean worthwhile = recursion <= MAX_RECURSION
                && weight <= MAX_CALLEE_WEIGHT
                && call.inlinedWeight() + weight <= budget
                && (call.holdsVirtualObject(2) || !isCold(call, (Target) callers.get(0)));
        if (worthwhile) {
            call.addInlinedWeight(weight);
        }
        return worthwhile;
    }

    private static boolean isCold(Invocation call, Target caller) {
        return call.constantObject(1) instanceof DirectCallNode site
                && site.getCallCount() < COLD * caller.interpretedCalls();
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
