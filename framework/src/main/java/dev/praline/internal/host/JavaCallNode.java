package dev.praline.internal.host;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.DslSupport;
import dev.praline.interop.ArityException;
import dev.praline.interop.UnsupportedTypeException;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.Node;
import java.util.Arrays;

/** The inline cache of a site that calls Java: the first few choices of an overload, and then a choice for each call. */
final class JavaCallNode extends Node {
    private static final int LIMIT = 6;
    private static final JavaCallNode UNCACHED = new JavaCallNode(false);

    private final boolean cached;

    @Children
    private ChosenCallNode[] calls = {};

    private JavaCallNode(boolean cached) {
        this.cached = cached;
    }

    static JavaCallNode create(boolean cached) {
        return cached ? new JavaCallNode(true) : UNCACHED;
    }

    @Override
    public boolean isAdoptable() {
        return cached;
    }

    /** A static member ignores the receiver. */
    @ExplodeLoop
    Object call(Overloads overloads, Object receiver, Object[] arguments)
            throws ArityException, UnsupportedTypeException {
        ChosenCallNode[] known = calls;
        for (ChosenCallNode call : known) {
            if (call.overloads == overloads && call.accepts(arguments)) {
                return call.call(receiver, arguments, this);
            }
        }
        if (cached && known.length < LIMIT) {
            // The code stays for now: arguments that fit nothing change nothing here, and would discard every version.
            CompilerDirectives.transferToInterpreter();
            return remember(new ChosenCallNode(overloads, arguments, true)).call(receiver, arguments, this);
        }
        return callUncached(overloads, receiver, arguments);
    }

    @Boundary
    private Object callUncached(Overloads overloads, Object receiver, Object[] arguments)
            throws ArityException, UnsupportedTypeException {
        return overloads.choose(arguments).call(receiver, arguments, this);
    }

    private ChosenCallNode remember(ChosenCallNode added) {
        insert(added);
        synchronized (this) {
            ChosenCallNode[] more = Arrays.copyOf(calls, calls.length + 1);
            more[calls.length] = added;
            calls = DslSupport.publish(more);
        }
        reportChange("a new Java callee");
        return added;
    }
}
