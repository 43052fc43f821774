package dev.praline.internal.runtime;

import dev.praline.Assumption;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.nodes.Node;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An assumption, and the units that rely on it. It holds them weakly. */
public final class RuntimeAssumption implements Assumption {
    private final String name;
    private final boolean permanent;
    private volatile boolean valid;

    private @Nullable List<WeakReference<Unit>> dependents;
    private int sweepAt = 8;

    public RuntimeAssumption(String name) {
        this(name, false, true);
    }

    private RuntimeAssumption(String name, boolean permanent, boolean valid) {
        this.name = name;
        this.permanent = permanent;
        this.valid = valid;
    }

    public static Assumption permanent(String name, boolean valid) {
        return new RuntimeAssumption(name, true, valid);
    }

    @Override
    public boolean isValid() {
        return valid;
    }

    @Override
    @Boundary
    public void invalidate(String message) {
        invalidate(message, null);
    }

    /**
     * Holds the lock throughout, so that a second caller also returns only when no unit relies on this any more.
     *
     * @param changed the node, if this stands for a tree's staying as it is
     */
    synchronized void invalidate(String message, @Nullable Node changed) {
        if (!valid) {
            return;
        }
        if (permanent) {
            throw new UnsupportedOperationException("Assumption.ALWAYS_VALID cannot be invalidated");
        }
        if (dependents != null) {
            for (WeakReference<Unit> dependent : dependents) {
                Unit unit = dependent.get();
                if (unit != null) {
                    String what = changed == null ? name : name + " at " + changed;
                    String reason = message.isEmpty() ? "no longer holds: " + what : what + ": " + message;
                    unit.assumptionEnded(reason, changed, changed == null ? name : null);
                }
            }
            dependents = null;
        }
        // Last, so that a thread that sees this false finds no code that took it for true.
        valid = false;
    }

    /** Returns whether the assumption is valid. If so, invalidating it will invalidate the unit. */
    public synchronized boolean addDependent(Unit unit) {
        if (!valid || permanent) {
            return valid;
        }
        if (dependents == null) {
            dependents = new ArrayList<>();
        } else if (dependents.size() >= sweepAt) {
            dependents.removeIf(RuntimeAssumption::isGone);
            sweepAt = 2 * dependents.size() + 8;
        }
        dependents.add(new WeakReference<>(unit));
        unit.noteReliance(this);
        return true;
    }

    private static boolean isGone(WeakReference<Unit> dependent) {
        Unit unit = dependent.get();
        return unit == null || !unit.isValid();
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public String toString() {
        return name + (valid ? " (valid)" : " (invalid)");
    }
}
