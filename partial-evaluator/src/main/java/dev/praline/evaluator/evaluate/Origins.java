package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Instruction;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the parts of a graph came from. An evaluation keeps this only for somebody who asks. */
public final class Origins {
    private record Origin(Activation activation, int index) {}

    private final Map<Value, Origin> origins = new IdentityHashMap<>();
    private final Map<Instruction, Refusal> refusals = new IdentityHashMap<>();

    /** Notes a new instruction or virtual object. */
    void made(Value value, Frame frame) {
        origins.put(value, new Origin(frame.activation, frame.index));
    }

    /** An allocation comes from the {@code new} that it was put off from. */
    void materialized(Virtual object, Value allocation) {
        Origin origin = origins.get(object);
        if (origin != null) {
            origins.put(allocation, origin);
        }
    }

    void refused(Instruction call, Refusal refusal) {
        refusals.put(call, refusal);
    }

    /** The Java frames that led to the instruction, innermost first. Empty for one that the optimizer made. */
    public List<Place> stackOf(Instruction instruction) {
        List<Place> stack = new ArrayList<>();
        Origin origin = origins.get(instruction);
        if (origin != null) {
            stack.add(origin.activation.place(origin.index));
            for (Activation inner = origin.activation;
                    inner.parent != null && inner.caller != null;
                    inner = inner.parent) {
                stack.add(inner.parent.place(inner.caller.index));
            }
        }
        return stack;
    }

    /** The guest functions that led to the instruction, innermost first. Empty for one that is in none. */
    public List<Object> guestFunctionsOf(Instruction instruction) {
        Origin origin = origins.get(instruction);
        return origin == null ? List.of() : origin.activation.guestFunctions();
    }

    /** Null unless the instruction calls a method that the evaluator would rather have taken in. */
    public @Nullable Refusal refusalOf(Instruction call) {
        return refusals.get(call);
    }
}
