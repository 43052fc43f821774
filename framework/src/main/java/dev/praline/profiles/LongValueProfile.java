package dev.praline.profiles;

/** Makes a {@code long} a constant in compiled code for as long as it has had only one value. */
public final class LongValueProfile extends BitsProfile {
    private static final LongValueProfile UNCACHED = new LongValueProfile(false);

    private LongValueProfile(boolean enabled) {
        if (!enabled) {
            disable();
        }
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static LongValueProfile create() {
        return new LongValueProfile(true);
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static LongValueProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public long profile(long value) {
        return profileBits(value);
    }
}
