package dev.praline;

import dev.praline.internal.runtime.RuntimeAssumption;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.InvalidAssumptionException;
import org.jspecify.annotations.Nullable;

/**
 * A fact that holds until it is invalidated, and never again after that.
 *
 * <p>In compiled code, checking a constant assumption costs nothing. Invalidating it makes every activation that relied
 * on it leave compiled code, on any thread, no later than its next loop iteration or return from a call.
 */
@SuppressWarnings("ClassInitializationDeadlock") // Only this interface creates instances, so it is initialized first.
public interface Assumption {
    /** Stands in where an assumption is required and nothing can change. */
    Assumption ALWAYS_VALID = RuntimeAssumption.permanent("always valid", true);

    /** Stands in where nothing may be assumed. */
    Assumption NEVER_VALID = RuntimeAssumption.permanent("never valid", false);

    /** A valid assumption with no name of its own. */
    static Assumption create() {
        return create("unnamed assumption");
    }

    /** A valid assumption. The name appears in compilation traces. */
    static Assumption create(String name) {
        return new RuntimeAssumption(name);
    }

    /** Whether the assumption is there and valid. */
    static boolean isValidAssumption(@Nullable Assumption assumption) {
        return assumption != null && assumption.isValid();
    }

    /** Whether the array and all its assumptions are there and valid. */
    @ExplodeLoop
    static boolean isValidAssumption(@Nullable Assumption @Nullable [] assumptions) {
        if (assumptions == null) {
            return false;
        }
        for (Assumption assumption : assumptions) {
            if (!isValidAssumption(assumption)) {
                return false;
            }
        }
        return true;
    }

    /** Whether it still holds. For a constant assumption, compiled code has the answer built in. */
    boolean isValid();

    /** Throws if the assumption is invalid. Compiled code leaves first, so the handler is never compiled for it. */
    default void check() throws InvalidAssumptionException {
        if (!isValid()) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            throw new InvalidAssumptionException();
        }
    }

    /** Invalidates the assumption, and discards the code that relies on it. */
    default void invalidate() {
        invalidate("");
    }

    /** Invalidates the assumption. The message appears in compilation traces. */
    void invalidate(String message);

    String getName();
}
