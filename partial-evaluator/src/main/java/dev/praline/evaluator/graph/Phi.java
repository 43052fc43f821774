package dev.praline.evaluator.graph;

/** A parameter of a block. Each jump to the block passes a value for it. */
public final class Phi extends Variable {
    Phi(int id, Stamp stamp) {
        super(id, stamp);
    }
}
