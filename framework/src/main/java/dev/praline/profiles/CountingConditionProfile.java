package dev.praline.profiles;

/** A {@link ConditionProfile} that also tells the compiler how likely each outcome is. */
public final class CountingConditionProfile extends CountingProfile {
    private static final CountingConditionProfile UNCACHED = new CountingConditionProfile(false);

    private CountingConditionProfile(boolean enabled) {
        if (!enabled) {
            disable();
        }
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static CountingConditionProfile create() {
        return new CountingConditionProfile(true);
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static CountingConditionProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public boolean profile(boolean value) {
        return count(withProbability(value));
    }
}
