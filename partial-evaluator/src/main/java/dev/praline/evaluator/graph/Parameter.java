package dev.praline.evaluator.graph;

/** A parameter of the unit. */
public final class Parameter extends Variable {
    Parameter(int id, Stamp stamp) {
        super(id, stamp);
    }
}
