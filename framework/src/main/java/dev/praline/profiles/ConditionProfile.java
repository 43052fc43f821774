package dev.praline.profiles;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;

/** Keeps each outcome of a condition out of compiled code until it has been seen. */
public final class ConditionProfile extends Profile {
    private static final ConditionProfile UNCACHED = new ConditionProfile(false);

    @CompilationFinal
    private boolean wasTrue;

    @CompilationFinal
    private boolean wasFalse;

    private ConditionProfile(boolean enabled) {
        if (!enabled) {
            disable();
        }
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static ConditionProfile create() {
        return new ConditionProfile(true);
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static ConditionProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public boolean profile(boolean value) {
        if (value) {
            if (!wasTrue) {
                CompilerDirectives.transferToInterpreterAndInvalidate();
                wasTrue = true;
            }
            return true;
        }
        if (!wasFalse) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            wasFalse = true;
        }
        return false;
    }

    @Override
    public void disable() {
        wasTrue = true;
        wasFalse = true;
    }
}
