package dev.praline.it.javafuzz.subjects;

/** A cell with a final reference, which has to exist before it when both are allocated. */
public final class Twin extends Cell {
    public final Cell sibling;

    public Twin(int id, Cell sibling) {
        super(id);
        this.sibling = sibling;
    }

    @Override
    public int weigh(int factor) {
        total++;
        return super.weigh(factor) - 1;
    }

    @Override
    Object[] parts() {
        return new Object[] {super.parts(), sibling};
    }
}
