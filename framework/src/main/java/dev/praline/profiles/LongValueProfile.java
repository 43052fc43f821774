package dev.praline.profiles;

/** Makes a {@code long} a constant in compiled code for as long as it has had only one value. */
public final class LongValueProfile extends BitsProfile {
    private static final LongValueProfile UNCACHED = new LongValueProfile(false);

    private LongValueProfile(boolean enabled) {
        if (!enabled) {
            disable();
        }
    }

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
