package dev.praline.internal.runtime;

import dev.praline.internal.compiler.Callee;
import dev.praline.internal.compiler.Signature;
import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * The steps of a guest call that the partial evaluator replaces. There is one call for each kind of result, because a
 * JVM that deoptimizes during a call takes the result's type from the call's bytecode.
 */
public final class Intrinsics {
    private Intrinsics() {}

    /** Whether the unit that is being compiled takes in the target's tree at this site. */
    public static boolean inlines(Target target, @Nullable Node site, @Nullable Object[] arguments) {
        return false;
    }

    public static Object callObject(Target target, Signature signature, @Nullable Object[] arguments) {
        return target.enter(arguments);
    }

    public static long callLong(Target target, Signature signature, @Nullable Object[] arguments) {
        return fitLong(target.enter(arguments), target);
    }

    public static int callInt(Target target, Signature signature, @Nullable Object[] arguments) {
        return fitInt(target.enter(arguments), target);
    }

    public static double callDouble(Target target, Signature signature, @Nullable Object[] arguments) {
        return fitDouble(target.enter(arguments), target);
    }

    public static boolean callBoolean(Target target, Signature signature, @Nullable Object[] arguments) {
        return fitBoolean(target.enter(arguments), target);
    }

    // Generated entries also use these, for a result that the interpreter produced.

    public static long fitLong(Object result, Callee callee) {
        if (result instanceof Long value) {
            return value;
        }
        throw callee.unfit(result);
    }

    public static int fitInt(Object result, Callee callee) {
        if (result instanceof Integer value) {
            return value;
        }
        throw callee.unfit(result);
    }

    public static double fitDouble(Object result, Callee callee) {
        if (result instanceof Double value) {
            return value;
        }
        throw callee.unfit(result);
    }

    public static boolean fitBoolean(Object result, Callee callee) {
        if (result instanceof Boolean value) {
            return value;
        }
        throw callee.unfit(result);
    }
}
