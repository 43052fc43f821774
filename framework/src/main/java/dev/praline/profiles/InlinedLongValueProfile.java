package dev.praline.profiles;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** {@link LongValueProfile} with the signatures of an inlined profile. The node argument is not used. */
public final class InlinedLongValueProfile {
    private static final InlinedLongValueProfile UNCACHED = new InlinedLongValueProfile(LongValueProfile.getUncached());

    private final LongValueProfile profile;

    private InlinedLongValueProfile(LongValueProfile profile) {
        this.profile = profile;
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static InlinedLongValueProfile create() {
        return new InlinedLongValueProfile(LongValueProfile.create());
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static InlinedLongValueProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public long profile(@Nullable Node node, long value) {
        return profile.profile(value);
    }
}
