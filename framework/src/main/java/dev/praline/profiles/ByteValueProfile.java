package dev.praline.profiles;

/** Makes a {@code byte} a constant in compiled code for as long as it has had only one value. */
public final class ByteValueProfile extends BitsProfile {
    private static final ByteValueProfile UNCACHED = new ByteValueProfile(false);

    private ByteValueProfile(boolean enabled) {
        if (!enabled) {
            disable();
        }
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static ByteValueProfile create() {
        return new ByteValueProfile(true);
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static ByteValueProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public byte profile(byte value) {
        return (byte) profileBits(value);
    }
}
