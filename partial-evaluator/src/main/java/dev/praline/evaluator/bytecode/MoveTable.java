package dev.praline.evaluator.bytecode;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Terminator;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Variable;
import dev.praline.evaluator.jvm.Kind;
import org.jspecify.annotations.Nullable;

/** The moves of a jump that passes more values than a method has room for. They stay within the spill area. */
public final class MoveTable {
    private static final int CONSTANT = -1;

    private final int[] sources;
    private final int[] targets;
    private final boolean[] isReference;
    private final long[] constantBits;
    private final @Nullable Object[] constantObjects;

    MoveTable(Terminator.Jump jump, Spill spill) {
        int count = jump.inputs().length;
        sources = new int[count];
        targets = new int[count];
        isReference = new boolean[count];
        constantBits = new long[count];
        constantObjects = new Object[count];
        for (int i = 0; i < count; i++) {
            Value input = jump.inputs()[i];
            targets[i] = spill.place(jump.target().phis.get(i));
            isReference[i] = input.kind() == Kind.REFERENCE;
            if (input instanceof Constant constant) {
                sources[i] = CONSTANT;
                constantBits[i] = constant.bits;
                constantObjects[i] = constant.object;
            } else {
                sources[i] = spill.place((Variable) input);
            }
        }
    }

    /** Reads every source before it writes a target. */
    public void apply(long[] primitives, @Nullable Object[] references) {
        long[] bits = constantBits.clone();
        @Nullable Object[] objects = constantObjects.clone();
        for (int i = 0; i < sources.length; i++) {
            if (sources[i] != CONSTANT && isReference[i]) {
                objects[i] = references[sources[i]];
            } else if (sources[i] != CONSTANT) {
                bits[i] = primitives[sources[i]];
            }
        }
        for (int i = 0; i < targets.length; i++) {
            if (isReference[i]) {
                references[targets[i]] = objects[i];
            } else {
                primitives[targets[i]] = bits[i];
            }
        }
    }
}
