package dev.praline.evaluator.graph;

import dev.praline.evaluator.jvm.MethodCode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One method's activation in a state. Locals and stack are in the JVM's slots: null after each long and double, and in
 * a dead local. States share their callers' frames.
 */
public final class JvmFrame {
    /**
     * The caller, at its call instruction with the arguments popped. The instruction names this method or one that it
     * overrides, except where a lambda's interface method leads to its body, whose parameters differ.
     */
    public final @Nullable JvmFrame caller;

    public final MethodCode code;

    /** An instruction index of {@link #code}. */
    public final int index;

    public final @Nullable Value[] locals;
    public final @Nullable Value[] stack;

    /** The virtual objects in this frame and its callers, each once. */
    private final List<Virtual> virtuals;

    public JvmFrame(
            @Nullable JvmFrame caller, MethodCode code, int index, @Nullable Value[] locals, @Nullable Value[] stack) {
        this.caller = caller;
        this.code = code;
        this.index = index;
        this.locals = locals;
        this.stack = stack;
        this.virtuals = withVirtuals(withVirtuals(caller == null ? List.of() : caller.virtuals, locals), stack);
    }

    private static List<Virtual> withVirtuals(List<Virtual> known, @Nullable Value[] slots) {
        List<Virtual> all = known;
        for (Value value : slots) {
            if (value instanceof Virtual virtual && !all.contains(virtual)) {
                all = all == known ? new ArrayList<>(known) : all;
                all.add(virtual);
            }
        }
        return all;
    }

    public List<Virtual> virtuals() {
        return virtuals;
    }

    @Override
    public String toString() {
        return code.describe(index);
    }
}
