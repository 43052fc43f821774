package dev.praline.evaluator.optimize;

import dev.praline.evaluator.graph.Graph;

/** The passes, in their order. */
public final class Optimizer {
    private Optimizer() {}

    /** Runs the passes. With {@code everyState}, the states that no check resumes in are kept too. */
    public static void run(Graph graph, boolean everyState) {
        Guards.introduce(graph);
        Blocks.join(graph);
        DeadCode.remove(graph, everyState);
        boolean threaded = Blocks.threadConditions(graph);
        if (Blocks.removeEmptyBranches(graph) || threaded) {
            Guards.introduce(graph);
            Blocks.join(graph);
            DeadCode.remove(graph, everyState);
        }
        if (NarrowPhis.introduce(graph, everyState)) {
            DeadCode.remove(graph, everyState);
        }
        if (!everyState) {
            DeadCode.dropUnusedStates(graph);
        }
    }
}
