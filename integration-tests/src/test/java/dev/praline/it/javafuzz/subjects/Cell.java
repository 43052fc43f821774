package dev.praline.it.javafuzz.subjects;

import java.util.function.IntUnaryOperator;

/** An object that can be virtual, with fields of many kinds. */
public class Cell implements Weighed {
    public final int id;
    public int count;
    public long total;
    public double ratio = 0.5;
    public byte small;
    public volatile int signal;
    public Cell next;
    public Object held;
    public IntUnaryOperator operator = IDENTITY;
    private int bumps;

    private static final IntUnaryOperator IDENTITY = IntUnaryOperator.identity();

    public Cell(int id) {
        this(id, null);
    }

    public Cell(int id, Cell next) {
        this.id = id;
        this.count = id;
        this.next = next;
    }

    public void bump(int amount) {
        bumps += amount;
    }

    @Override
    public int weigh(int factor) {
        return count * factor + bumps;
    }

    /** The fields, for a snapshot. */
    Object[] parts() {
        return new Object[] {id, count, total, ratio, small, signal, bumps, next, held, operator == IDENTITY};
    }
}
