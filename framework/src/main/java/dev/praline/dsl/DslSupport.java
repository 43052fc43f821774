package dev.praline.dsl;

import dev.praline.Assumption;
import dev.praline.CompilerDirectives;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.UnexpectedResultException;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** For generated code: what every node would otherwise repeat. */
public final class DslSupport {
    private DslSupport() {}

    /** Orders the reads of cached fields after the read of the state bit that published them. */
    public static void acquireCaches() {
        if (CompilerDirectives.inInterpreter()) {
            VarHandle.acquireFence();
        }
    }

    /** Returns a cache entry, complete for any thread that finds it where it is stored next. */
    public static <T extends @Nullable Object> T publish(T entry) {
        VarHandle.releaseFence();
        return entry;
    }

    /** Whether the assumption exists and holds. */
    public static boolean isValid(@Nullable Assumption assumption) {
        return assumption != null && assumption.isValid();
    }

    /** Whether the array and all its assumptions exist and hold. */
    @ExplodeLoop
    public static boolean isValid(@Nullable Assumption @Nullable [] assumptions) {
        if (assumptions == null) {
            return false;
        }
        for (Assumption assumption : assumptions) {
            if (!isValid(assumption)) {
                return false;
            }
        }
        return true;
    }

    /** The error for arguments that fit none of a factory's signatures. */
    public static IllegalArgumentException wrongArguments(NodeFactory<?> factory, @Nullable Object[] arguments) {
        return new IllegalArgumentException(factory.getNodeClass().getSimpleName() + " cannot be created from "
                + Arrays.toString(arguments) + ". Pass one of " + factory.getNodeSignatures() + ".");
    }

    /** Unboxes a {@code boolean}, and rejects any other value. */
    public static boolean expectBoolean(Object value) throws UnexpectedResultException {
        if (value instanceof Boolean boxed) {
            return boxed;
        }
        throw new UnexpectedResultException(value);
    }

    /** Unboxes a {@code byte}, and rejects any other value. */
    public static byte expectByte(Object value) throws UnexpectedResultException {
        if (value instanceof Byte boxed) {
            return boxed;
        }
        throw new UnexpectedResultException(value);
    }

    /** Unboxes a {@code short}, and rejects any other value. */
    public static short expectShort(Object value) throws UnexpectedResultException {
        if (value instanceof Short boxed) {
            return boxed;
        }
        throw new UnexpectedResultException(value);
    }

    /** Unboxes a {@code char}, and rejects any other value. */
    public static char expectCharacter(Object value) throws UnexpectedResultException {
        if (value instanceof Character boxed) {
            return boxed;
        }
        throw new UnexpectedResultException(value);
    }

    /** Unboxes an {@code int}, and rejects any other value. */
    public static int expectInteger(Object value) throws UnexpectedResultException {
        if (value instanceof Integer boxed) {
            return boxed;
        }
        throw new UnexpectedResultException(value);
    }

    /** Unboxes a {@code long}, and rejects any other value. */
    public static long expectLong(Object value) throws UnexpectedResultException {
        if (value instanceof Long boxed) {
            return boxed;
        }
        throw new UnexpectedResultException(value);
    }

    /** Unboxes a {@code float}, and rejects any other value. */
    public static float expectFloat(Object value) throws UnexpectedResultException {
        if (value instanceof Float boxed) {
            return boxed;
        }
        throw new UnexpectedResultException(value);
    }

    /** Unboxes a {@code double}, and rejects any other value. */
    public static double expectDouble(Object value) throws UnexpectedResultException {
        if (value instanceof Double boxed) {
            return boxed;
        }
        throw new UnexpectedResultException(value);
    }
}
