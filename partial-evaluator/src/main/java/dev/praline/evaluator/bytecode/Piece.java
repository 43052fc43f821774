package dev.praline.evaluator.bytecode;

import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/** One method of a split unit, in a class of its own, so that no unit has too many constants for a class. */
public abstract class Piece {
    static final MethodType TYPE = MethodType.methodType(int.class, int.class, long[].class, Object[].class);

    /** The local that holds the number of the entry. */
    static final int ENTRY = 1;

    /** The first of the two locals that hold the spill area. */
    static final int AREA = 2;

    /** In place of an entry: the unit's boxed result is in the spill area. */
    static final int DONE = -1;

    protected Piece() {}

    /** Runs from the entry until control leaves the piece, and returns the entry at which it goes on. */
    public abstract int run(int entry, long[] primitives, @Nullable Object[] references);

    /** Runs a whole unit. Pieces never call each other, so a loop through several does not grow the stack. */
    public static @Nullable Object runAll(Piece[] byEntry, long[] primitives, @Nullable Object[] references) {
        int entry = 0;
        while (entry != DONE) {
            entry = byEntry[entry].run(entry, primitives, references);
        }
        return references[Spill.HANDOVER];
    }
}
