package dev.praline.profiles;

/** Makes an {@code int} a constant in compiled code for as long as it has had only one value. */
public final class IntValueProfile extends BitsProfile {
    private static final IntValueProfile UNCACHED = new IntValueProfile(false);

    private IntValueProfile(boolean enabled) {
        if (!enabled) {
            disable();
        }
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static IntValueProfile create() {
        return new IntValueProfile(true);
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static IntValueProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public int profile(int value) {
        return (int) profileBits(value);
    }
}
