package dev.praline.profiles;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** {@link IntValueProfile} with the signatures of an inlined profile. The node argument is not used. */
public final class InlinedIntValueProfile {
    private static final InlinedIntValueProfile UNCACHED = new InlinedIntValueProfile(IntValueProfile.getUncached());

    private final IntValueProfile profile;

    private InlinedIntValueProfile(IntValueProfile profile) {
        this.profile = profile;
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static InlinedIntValueProfile create() {
        return new InlinedIntValueProfile(IntValueProfile.create());
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static InlinedIntValueProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public int profile(@Nullable Node node, int value) {
        return profile.profile(value);
    }
}
