package dev.praline.profiles;

/** Makes a {@code double} a constant in compiled code for as long as it has had only one value. */
public final class DoubleValueProfile extends BitsProfile {
    private static final DoubleValueProfile UNCACHED = new DoubleValueProfile(false);

    private DoubleValueProfile(boolean enabled) {
        if (!enabled) {
            disable();
        }
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static DoubleValueProfile create() {
        return new DoubleValueProfile(true);
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static DoubleValueProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public double profile(double value) {
        return Double.longBitsToDouble(profileBits(Double.doubleToRawLongBits(value)));
    }
}
