package dev.praline.nodes.standard;

import dev.praline.Assumption;
import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import org.jspecify.annotations.Nullable;

/**
 * One of the {@link Globals}. Its state only widens: undefined, constant, a field of one number type, any object. It is
 * public so that compiled code reaches the fields directly; only the standard nodes may touch them.
 */
public final class Global {
    public long longValue;
    public double doubleValue;
    public @Nullable Object objectValue;

    final String name;

    @CompilationFinal
    private volatile State state;

    /** The kind names the field that holds the value. If there is none, the global is constant or undefined. */
    private record State(int kind, @Nullable Object constant, Assumption current) {}

    Global(String name) {
        this.name = name;
        this.state = newState(Kinds.NONE, null);
    }

    int kind() {
        return state().kind;
    }

    boolean isDefined() {
        State known = state();
        return known.kind != Kinds.NONE || known.constant != null;
    }

    @Nullable
    Object get() {
        State known = state();
        if (known.kind == Kinds.NONE) {
            return known.constant;
        } else if (known.kind == Kinds.LONG) {
            return longValue;
        } else if (known.kind == Kinds.DOUBLE) {
            return doubleValue;
        }
        return objectValue;
    }

    void set(Object value) {
        if (!tryStore(kind(), value)) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            widenAndStore(value);
        }
    }

    private boolean tryStore(int kind, Object value) {
        if (kind == Kinds.OBJECT || kind == Kinds.BOOLEAN) {
            objectValue = value;
        } else if (kind == Kinds.LONG && value instanceof Long number) {
            longValue = number;
        } else if (kind == Kinds.DOUBLE && value instanceof Double number) {
            doubleValue = number;
        } else {
            return false;
        }
        return true;
    }

    /** In this order, whoever sees the old state end finds the new one, and finds its field filled. */
    private synchronized void widenAndStore(Object value) {
        State old = state;
        if (isDefined()) {
            int kind = Kinds.widen(old.kind, value);
            tryStore(kind, value);
            state = newState(kind, null);
        } else {
            state = newState(Kinds.NONE, value);
        }
        old.current.invalidate();
    }

    private State state() {
        State known = state;
        if (CompilerDirectives.inCompiledCode() && !known.current.isValid()) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            return state;
        }
        return known;
    }

    private State newState(int kind, @Nullable Object constant) {
        return new State(kind, constant, Assumption.create("the state of the global " + name));
    }
}
