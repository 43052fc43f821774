package dev.praline.profiles;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** {@link ConditionProfile} with the signatures of an inlined profile. The node argument is not used. */
public final class InlinedConditionProfile {
    private static final InlinedConditionProfile UNCACHED = new InlinedConditionProfile(ConditionProfile.getUncached());

    private final ConditionProfile profile;

    private InlinedConditionProfile(ConditionProfile profile) {
        this.profile = profile;
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static InlinedConditionProfile create() {
        return new InlinedConditionProfile(ConditionProfile.create());
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static InlinedConditionProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public boolean profile(@Nullable Node node, boolean value) {
        return profile.profile(value);
    }
}
