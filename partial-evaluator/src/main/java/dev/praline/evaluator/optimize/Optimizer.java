package dev.praline.evaluator.optimize;

import dev.praline.evaluator.graph.Graph;

/** The passes, in their order. */
public final class Optimizer {
    private Optimizer() {}

    /** @param everyState whether the back end needs the states that no check resumes in */
    public static void run(Graph graph, boolean everyState) {
        Guards.introduce(graph);
        Blocks.join(graph);
        DeadCode.remove(graph, everyState);
        if (Blocks.threadConditions(graph) | Blocks.removeEmptyBranches(graph)) {
            Guards.introduce(graph);
            Blocks.join(graph);
            DeadCode.remove(graph, everyState);
        }
        if (!everyState) {
            DeadCode.dropUnusedStates(graph);
        }
    }
}
