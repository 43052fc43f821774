package dev.praline.profiles;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** {@link DoubleValueProfile} with the signatures of an inlined profile. The node argument is not used. */
public final class InlinedDoubleValueProfile {
    private static final InlinedDoubleValueProfile UNCACHED =
            new InlinedDoubleValueProfile(DoubleValueProfile.getUncached());

    private final DoubleValueProfile profile;

    private InlinedDoubleValueProfile(DoubleValueProfile profile) {
        this.profile = profile;
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static InlinedDoubleValueProfile create() {
        return new InlinedDoubleValueProfile(DoubleValueProfile.create());
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static InlinedDoubleValueProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public double profile(@Nullable Node node, double value) {
        return profile.profile(value);
    }
}
