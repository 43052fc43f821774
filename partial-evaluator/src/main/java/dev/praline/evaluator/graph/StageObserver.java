package dev.praline.evaluator.graph;

/** Sees a graph after each stage of a compilation. It does not change the graph. */
public interface StageObserver {
    void after(String stage, Graph graph);
}
