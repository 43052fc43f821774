package dev.praline.evaluator.graph;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where the interpreter would be: a stack of JVM frames, and the virtual objects that they reach. */
public final class FrameState {
    /** What the innermost frame does next. */
    public enum Mode {
        /** It executes its instruction. */
        BEFORE,
        /** It waits for the call at its instruction, whose arguments are popped. */
        DURING,
        /** It dispatches the exception that is alone on its stack, as if its instruction had thrown it. */
        THROWING
    }

    public final JvmFrame top;
    public final Mode mode;
    public final Map<Virtual, Contents> objects;

    public FrameState(JvmFrame top, Mode mode, Map<Virtual, Contents> objects) {
        this.top = top;
        this.mode = mode;
        this.objects = objects;
    }

    /** The run-time values that rebuilding the state takes, each once, in a fixed order. */
    public Set<Variable> variables() {
        Set<Variable> variables = new LinkedHashSet<>();
        for (JvmFrame frame = top; frame != null; frame = frame.caller) {
            collect(frame.locals, variables);
            collect(frame.stack, variables);
        }
        for (Contents contents : objects.values()) {
            collect(contents.values(), variables);
        }
        return variables;
    }

    private static void collect(@Nullable Value[] values, Set<Variable> variables) {
        for (Value value : values) {
            if ((value instanceof Boxed boxed ? boxed.value : value) instanceof Variable variable) {
                variables.add(variable);
            }
        }
    }

    @Override
    public String toString() {
        return top.toString();
    }
}
