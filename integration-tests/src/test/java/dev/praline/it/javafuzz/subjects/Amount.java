package dev.praline.it.javafuzz.subjects;

/** A number that is no box, although its methods have the names of a box's. */
public final class Amount extends Number {
    private static final long serialVersionUID = 1;

    private final int value;

    public Amount(int value) {
        this.value = value;
    }

    @Override
    public int intValue() {
        return value < 0 ? -value : value;
    }

    @Override
    public long longValue() {
        return value;
    }

    @Override
    public float floatValue() {
        return (float) value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public String toString() {
        return "amount " + value;
    }
}
