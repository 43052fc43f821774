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

    public static BranchProfile create() {
        return new BranchProfile(true);
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static BranchProfile getUncached() {
        return UNCACHED;
    }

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
