package dev.praline.profiles;

import dev.praline.CompilerDirectives;

/** Tells the compiler how long a loop runs. Leaving the loop never deoptimizes, even for the first time. */
public final class LoopConditionProfile extends CountingProfile {
    private static final LoopConditionProfile UNCACHED = new LoopConditionProfile(false);

    private LoopConditionProfile(boolean enabled) {
        if (!enabled) {
            disable();
        }
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static LoopConditionProfile create() {
        return new LoopConditionProfile(true);
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static LoopConditionProfile getUncached() {
        return UNCACHED;
    }

    /** Records and returns the loop's condition. Compiled code leaves out a body that has never run. */
    public boolean profile(boolean value) {
        if (withProbability(value)) {
            countTrue();
            return true;
        }
        if (CompilerDirectives.inInterpreter()) {
            add(0, 1);
        }
        return false;
    }

    /** Records a whole loop of known length at once. Its condition then goes through {@link #inject}. */
    public void profileCounted(long length) {
        if (CompilerDirectives.inInterpreter()) {
            add(Math.max(length, 0), 1);
        }
    }

    /** Returns {@code condition} with the recorded probability, recording nothing. */
    public boolean inject(boolean condition) {
        return withProbability(condition);
    }
}
