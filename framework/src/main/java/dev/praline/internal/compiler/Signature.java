package dev.praline.internal.compiler;

import dev.praline.Assumption;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.nodes.ExplodeLoop;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * The types that a target has been called with and has returned, which its compiled code takes and returns unboxed. A
 * signature is immutable. When a call does not fit, the target moves to a wider one and this one's assumption ends.
 */
public final class Signature {
    /** More arguments than this travel in their array. */
    private static final int MAX_PARAMETERS = 12;

    /** How one value travels. */
    public enum Slot {
        /** No value has been seen. */
        NONE(Object.class),
        INT(int.class),
        LONG(long.class),
        DOUBLE(double.class),
        BOOLEAN(boolean.class),
        OBJECT(Object.class);

        public final Class<?> type;

        Slot(Class<?> type) {
            this.type = type;
        }

        boolean accepts(@Nullable Object value) {
            return this == OBJECT
                    || (this == LONG && value instanceof Long)
                    || (this == INT && value instanceof Integer)
                    || (this == DOUBLE && value instanceof Double)
                    || (this == BOOLEAN && value instanceof Boolean);
        }

        private Slot widenedTo(@Nullable Object value) {
            if (this != NONE) {
                return accepts(value) ? this : OBJECT;
            }
            for (Slot slot : values()) {
                if (slot.accepts(value)) {
                    return slot;
                }
            }
            return OBJECT;
        }
    }

    private final boolean called;

    @CompilationFinal(dimensions = 1)
    private final Slot @Nullable [] parameters;

    private final Slot result;
    private final Assumption current = Assumption.create("the types of arguments and result");

    private Signature(boolean called, Slot @Nullable [] parameters, Slot result) {
        this.called = called;
        this.parameters = parameters;
        this.result = result;
    }

    /** The signature of a target that was never called. It accepts nothing. */
    public static Signature initial() {
        return new Signature(false, null, Slot.NONE);
    }

    public Assumption current() {
        return current;
    }

    public Slot result() {
        return result;
    }

    /** Whether each argument is a parameter. Otherwise the one parameter is their array. */
    public boolean spreadsArguments() {
        return parameters != null;
    }

    public MethodType methodType() {
        if (parameters == null) {
            return MethodType.methodType(result.type, Object[].class);
        }
        Class<?>[] types = new Class<?>[parameters.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = parameters[i].type;
        }
        return MethodType.methodType(result.type, types);
    }

    @ExplodeLoop
    public boolean accepts(@Nullable Object[] arguments) {
        if (parameters == null) {
            return called;
        }
        if (arguments.length != parameters.length) {
            return false;
        }
        for (int i = 0; i < parameters.length; i++) {
            if (!parameters[i].accepts(arguments[i])) {
                return false;
            }
        }
        return true;
    }

    public boolean acceptsResult(@Nullable Object value) {
        return result.accepts(value);
    }

    public Signature widenedToArguments(@Nullable Object[] arguments) {
        if (arguments.length > MAX_PARAMETERS
                || (called && (parameters == null || parameters.length != arguments.length))) {
            return withArgumentArray();
        }
        Slot[] widened = new Slot[arguments.length];
        for (int i = 0; i < widened.length; i++) {
            widened[i] = (parameters == null ? Slot.NONE : parameters[i]).widenedTo(arguments[i]);
        }
        return new Signature(true, widened, result);
    }

    /** The same types, under a new assumption. */
    public Signature renewed() {
        return new Signature(called, parameters, result);
    }

    public Signature withArgumentArray() {
        return new Signature(true, null, result);
    }

    public Signature widenedToResult(@Nullable Object value) {
        return new Signature(called, parameters, result.widenedTo(value));
    }
}
