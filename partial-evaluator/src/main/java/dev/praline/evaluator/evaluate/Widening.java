package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.Stamp;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.jvm.CodeLoop;
import dev.praline.evaluator.jvm.Kind;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known to change from one iteration of a loop to the next, as a tree: the frame's slots, then the fields of the
 * virtual objects in them. It only grows, which makes the search for a header's state end. It outlives an attempt at an
 * outer loop, or nested loops would take exponential time.
 */
final class Widening {
    private static final long SMALL_DOUBLE = Double.doubleToRawLongBits(1e-100);

    /** A loop in one inlined call. */
    record Key(CodeLoop loop, long context) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && loop == key.loop && context == key.context;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(context);
        }
    }

    /** The value is a phi of this stamp. */
    @Nullable
    Stamp phi;

    /** The value is an object that cannot stay virtual. */
    boolean escapes;

    /** The slot is not set alike on every edge, so no code reads it. */
    boolean dead;

    /** For a loop as a whole: its first iteration is evaluated apart. */
    boolean peeled;

    private final Map<Integer, Widening> parts = new HashMap<>();

    @Nullable
    Widening existingPart(int position) {
        return parts.isEmpty() ? null : parts.get(position);
    }

    Widening part(int position) {
        Widening part = parts.get(position);
        if (part == null) {
            part = new Widening();
            parts.put(position, part);
        }
        return part;
    }

    void forgetParts() {
        parts.clear();
    }

    /** Makes the phi's stamp cover a value, in few steps: a range goes to zero or to its end. Returns the stamp. */
    Stamp cover(Value value, Stamp stamp) {
        Stamp old = phi == null || phi.kind() != stamp.kind() ? stamp : phi;
        if (value.equals(Constant.NULL)) {
            phi = old.withNull();
        } else if (stamp.kind() == Kind.LONG && !old.includes(stamp) && isDoubleInDisguise(value)) {
            phi = Stamp.LONG;
        } else if (stamp.kind().isInteger() && !old.includes(stamp)) {
            Stamp any = Stamp.any(stamp.kind());
            Stamp both = old.union(stamp);
            long min = both.min() == old.min() ? old.min() : both.min() >= 0 ? 0 : any.min();
            // An int that goes from 0 to 1 is most often a boolean, and a long a counter.
            long max =
                    both.max() == old.max() ? old.max() : both.max() <= 1 && stamp.kind() == Kind.INT ? 1 : any.max();
            phi = Stamp.range(stamp.kind(), min, max);
        } else {
            phi = old.union(stamp);
        }
        return phi;
    }

    /** Frames keep doubles as their bits, whose range is not worth another attempt at the loop. */
    private static boolean isDoubleInDisguise(Value value) {
        return value instanceof Constant constant && constant.bits >= SMALL_DOUBLE;
    }
}
