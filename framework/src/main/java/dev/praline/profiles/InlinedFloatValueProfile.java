package dev.praline.profiles;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** {@link FloatValueProfile} with the signatures of an inlined profile. The node argument is not used. */
public final class InlinedFloatValueProfile {
    private static final InlinedFloatValueProfile UNCACHED =
            new InlinedFloatValueProfile(FloatValueProfile.getUncached());

    private final FloatValueProfile profile;

    private InlinedFloatValueProfile(FloatValueProfile profile) {
        this.profile = profile;
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static InlinedFloatValueProfile create() {
        return new InlinedFloatValueProfile(FloatValueProfile.create());
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static InlinedFloatValueProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public float profile(@Nullable Node node, float value) {
        return profile.profile(value);
    }
}
