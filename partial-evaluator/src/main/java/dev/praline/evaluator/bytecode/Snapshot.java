package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.resume.RunTimeValues;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values with which one activation takes an exit. */
public final class Snapshot implements RunTimeValues {
    private final ExitTable table;
    private final ExitTable.Destination destination;
    private final @Nullable Exit exit;
    private final long[] bits;
    private final @Nullable Object[] references;
    private int count;

    private final Map<Variable, Integer> positions = new HashMap<>();
    private long[] spilledBits = {};
    private @Nullable Object[] spilledReferences = {};

    Snapshot(ExitTable table, ExitTable.Destination destination, @Nullable Exit exit) {
        this.table = table;
        this.destination = destination;
        this.exit = exit;
        bits = new long[destination.passed.length];
        references = new Object[bits.length];
    }

    public Snapshot add(long value) {
        bits[count++] = value;
        return this;
    }

    public Snapshot add(@Nullable Object value) {
        references[count++] = value;
        return this;
    }

    /** Finishes the activation in the interpreter, and returns its result or throws its exception. */
    public @Nullable Object resume() throws Throwable {
        return (Object) table.finish.invokeExact(this);
    }

    /** The same for a split unit, whose result goes to the spill area. */
    public int resumeFromPiece(long[] primitives, @Nullable Object[] spilled) throws Throwable {
        spilledBits = primitives;
        spilledReferences = spilled;
        spilled[Spill.HANDOVER] = resume();
        return Piece.DONE;
    }

    @Nullable
    Object finish() throws Throwable {
        if (exit != null) {
            table.listener.taken(exit);
        }
        for (int position = 0; position < count; position++) {
            Variable variable = destination.passed[position];
            if (variable != null) {
                positions.put(variable, position);
            }
        }
        return destination.point.resume(this);
    }

    @Override
    public long bits(Variable variable) {
        Integer position = positions.get(variable);
        return position != null ? bits[position] : spilledBits[table.spill.place(variable)];
    }

    @Override
    public @Nullable Object reference(Variable variable) {
        Integer position = positions.get(variable);
        return position != null ? references[position] : spilledReferences[table.spill.place(variable)];
    }
}
