package dev.praline.profiles;

import org.jspecify.annotations.Nullable;

/** Makes a primitive of any type, boxed or not, a constant in compiled code; compares other objects by identity. */
public final class PrimitiveValueProfile extends BitsProfile {
    private static final PrimitiveValueProfile UNCACHED = new PrimitiveValueProfile(false);

    private final ValueProfile references;

    private PrimitiveValueProfile(boolean enabled) {
        references = enabled ? ValueProfile.createIdentityProfile() : ValueProfile.getUncached();
        if (!enabled) {
            disable();
        }
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static PrimitiveValueProfile create() {
        return new PrimitiveValueProfile(true);
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static PrimitiveValueProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value} or, for a box, an equal box. */
    @SuppressWarnings("unchecked") // Each box is replaced by one of its own class.
    public <T extends @Nullable Object> T profile(T value) {
        if (value instanceof Long box) {
            return (T) Long.valueOf(profile(box.longValue()));
        }
        if (value instanceof Integer box) {
            return (T) Integer.valueOf(profile(box.intValue()));
        }
        if (value instanceof Double box) {
            return (T) Double.valueOf(profile(box.doubleValue()));
        }
        if (value instanceof Boolean box) {
            return (T) Boolean.valueOf(profile(box.booleanValue()));
        }
        if (value instanceof Float box) {
            return (T) Float.valueOf(profile(box.floatValue()));
        }
        if (value instanceof Character box) {
            return (T) Character.valueOf(profile(box.charValue()));
        }
        if (value instanceof Short box) {
            return (T) Short.valueOf(profile(box.shortValue()));
        }
        if (value instanceof Byte box) {
            return (T) Byte.valueOf(profile(box.byteValue()));
        }
        return references.profile(value);
    }

    public byte profile(byte value) {
        return (byte) profileBits(value);
    }

    public int profile(int value) {
        return (int) profileBits(value);
    }

    public long profile(long value) {
        return profileBits(value);
    }

    public float profile(float value) {
        return Float.intBitsToFloat((int) profileBits(Float.floatToRawIntBits(value)));
    }

    public double profile(double value) {
        return Double.longBitsToDouble(profileBits(Double.doubleToRawLongBits(value)));
    }

    public short profile(short value) {
        return (short) profileBits(value);
    }

    public char profile(char value) {
        return (char) profileBits(value);
    }

    public boolean profile(boolean value) {
        return profileBits(value ? 1 : 0) != 0;
    }

    @Override
    public void disable() {
        super.disable();
        references.disable();
    }
}
