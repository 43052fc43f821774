package dev.praline.profiles;

/** Makes a {@code float} a constant in compiled code for as long as it has had only one value. */
public final class FloatValueProfile extends BitsProfile {
    private static final FloatValueProfile UNCACHED = new FloatValueProfile(false);

    private FloatValueProfile(boolean enabled) {
        if (!enabled) {
            disable();
        }
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static FloatValueProfile create() {
        return new FloatValueProfile(true);
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static FloatValueProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public float profile(float value) {
        return Float.intBitsToFloat((int) profileBits(Float.floatToRawIntBits(value)));
    }
}
