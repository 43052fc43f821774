package dev.praline.profiles;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;

/** Keeps a branch out of compiled code until it has been entered once. */
public final class BranchProfile extends Profile {
    private static final BranchProfile UNCACHED = new BranchProfile(false);

    @CompilationFinal
    private boolean entered;

    private BranchProfile(boolean enabled) {
        if (!enabled) {
            disable();
        }
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static BranchProfile create() {
        return new BranchProfile(true);
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static BranchProfile getUncached() {
        return UNCACHED;
    }

    /** Call this first in the branch. The first time, it discards compiled code; after that it costs nothing. */
    public void enter() {
        if (!entered) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            entered = true;
        }
    }

    @Override
    public void disable() {
        entered = true;
    }
}
