package dev.praline.it.javafuzz.subjects;

/** A cell whose constructor computes and may throw, and so is always called. */
public final class Fussy extends Cell {
    public Fussy(int id, Object held) {
        super(id + 1);
        if (id % 2 == 0) {
            throw new Signal(id, this);
        }
        this.held = held;
    }
}
