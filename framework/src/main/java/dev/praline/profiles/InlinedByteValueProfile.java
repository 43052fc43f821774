package dev.praline.profiles;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** {@link ByteValueProfile} with the signatures of an inlined profile. The node argument is not used. */
public final class InlinedByteValueProfile {
    private static final InlinedByteValueProfile UNCACHED = new InlinedByteValueProfile(ByteValueProfile.getUncached());

    private final ByteValueProfile profile;

    private InlinedByteValueProfile(ByteValueProfile profile) {
        this.profile = profile;
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static InlinedByteValueProfile create() {
        return new InlinedByteValueProfile(ByteValueProfile.create());
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static InlinedByteValueProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public byte profile(@Nullable Node node, byte value) {
        return profile.profile(value);
    }
}
