package dev.praline.evaluator.evaluate;

import dev.praline.evaluator.graph.Constant;
import dev.praline.evaluator.graph.JvmFrame;
import dev.praline.evaluator.graph.Value;
import dev.praline.evaluator.graph.Virtual;
import dev.praline.evaluator.jvm.Handler;
import dev.praline.evaluator.jvm.Members;
import dev.praline.evaluator.jvm.MethodCode;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One inlined call of a method: what stays the same for all paths through it. */
final class Activation {
    final MethodCode code;
    final @Nullable Activation parent;
    final @Nullable JvmFrame caller;
    final int depth;

    /** The innermost constant node that is a receiver, here or in a caller. */
    final @Nullable Object node;

    /** The guest function, if this is the activation that runs it. */
    final @Nullable Object guestFunction;

    /** Tells this call from others of the same method, and is the same in each attempt at a loop around it. */
    final long context;

    /** How many activations in a row, ending here, had no argument that inlining could exploit. */
    final int blindDepth;

    private final Value[] arguments;

    /** A class of all the exceptions that callers catch, or null if they catch none. */
    private final @Nullable Class<?> caughtByCallers;

    private Activation(MethodCode code, Value[] arguments) {
        this.code = code;
        this.arguments = arguments;
        parent = null;
        caller = null;
        depth = 0;
        node = null;
        guestFunction = null;
        context = 0;
        blindDepth = 0;
        caughtByCallers = null;
    }

    Activation(Activation parent, JvmFrame caller, MethodCode code, Value[] arguments, Dialect dialect) {
        this.code = code;
        this.arguments = arguments;
        this.parent = parent;
        this.caller = caller;
        Object receiver = Members.isStatic(code.method()) ? null : constantObject(arguments[0]);
        depth = parent.depth + 1;
        node = receiver != null && dialect.isNode(receiver) ? receiver : parent.node;
        guestFunction = dialect.runsGuestFunction((Method) code.method()) ? receiver : null;
        context = (parent.context * 1_000_003 + caller.index) * 1_000_003 + System.identityHashCode(receiver);
        blindDepth = isBlind(arguments) ? parent.blindDepth + 1 : 0;
        caughtByCallers = parent.caughtAt(caller.index);
    }

    static Activation root(MethodCode code, Value[] arguments) {
        return new Activation(code, arguments);
    }

    /** Whether a callee would get neither a constant object nor a virtual one. */
    static boolean isBlind(Value[] arguments) {
        for (Value argument : arguments) {
            if (argument instanceof Virtual || constantObject(argument) != null) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable Object constantObject(Value value) {
        return value instanceof Constant constant ? constant.object : null;
    }

    /** The guest functions that are running, innermost first. */
    List<Object> guestFunctions() {
        List<Object> functions = new ArrayList<>();
        for (Activation outer = this; outer != null; outer = outer.parent) {
            if (outer.guestFunction != null) {
                functions.add(outer.guestFunction);
            }
        }
        return functions;
    }

    Place place(int index) {
        return new Place(code, index, node);
    }

    /** A class of all the exceptions from this instruction that the unit catches, or null if it catches none. */
    @Nullable
    Class<?> caughtAt(int index) {
        Class<?> caught = caughtByCallers;
        for (Handler handler : code.handlers()) {
            if (handler.covers(index)) {
                caught = caught == null ? handler.type() : caught;
                while (!caught.isAssignableFrom(handler.type())) {
                    caught = caught.getSuperclass();
                }
            }
        }
        return caught;
    }

    /**
     * Whether the call would repeat one that is under way in this guest function. A method that walks down a tree calls
     * itself with other constant objects, and comes to an end with the tree.
     */
    boolean isRecursive(MethodCode callee, Value[] calleeArguments) {
        for (Activation outer = this; outer != null && outer.guestFunction == null; outer = outer.parent) {
            if (outer.code == callee && haveSameObjects(outer.arguments, calleeArguments)) {
                return true;
            }
        }
        return false;
    }

    private static boolean haveSameObjects(Value[] first, Value[] second) {
        for (int i = 0; i < first.length; i++) {
            if (constantObject(first[i]) != constantObject(second[i])) {
                return false;
            }
        }
        return true;
    }
}
