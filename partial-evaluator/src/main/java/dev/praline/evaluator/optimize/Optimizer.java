package dev.praline.evaluator.optimize;

import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.StageObserver;
import org.jspecify.annotations.Nullable;

/** The passes, in their order. */
public final class Optimizer {
    private final Graph graph;
    private final boolean everyState;
    private final @Nullable StageObserver observer;

    private Optimizer(Graph graph, boolean everyState, @Nullable StageObserver observer) {
        this.graph = graph;
        this.everyState = everyState;
        this.observer = observer;
    }

    /** Runs the passes. With {@code everyState}, the states that no check resumes in are kept too. */
    public static void run(Graph graph, boolean everyState, @Nullable StageObserver observer) {
        new Optimizer(graph, everyState, observer).runPasses();
    }

    private void runPasses() {
        tidy();
        boolean threaded = Blocks.threadConditions(graph);
        if (Blocks.removeEmptyBranches(graph) || threaded) {
            finished("simplifying branches");
            tidy();
        }
        if (NarrowPhis.introduce(graph, everyState)) {
            DeadCode.remove(graph, everyState);
            finished("narrowing phis");
        }
        if (!everyState) {
            DeadCode.dropUnusedStates(graph);
            finished("dropping unused states");
        }
    }

    private void tidy() {
        Guards.introduce(graph);
        finished("introducing guards");
        Blocks.join(graph);
        finished("joining blocks");
        TypeGuards.strengthen(graph);
        finished("strengthening type guards");
        DeadCode.remove(graph, everyState);
        finished("removing dead code");
    }

    private void finished(String stage) {
        if (observer != null) {
            observer.after(stage, graph);
        }
    }
}
