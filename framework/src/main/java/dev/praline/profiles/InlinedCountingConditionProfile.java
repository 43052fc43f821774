package dev.praline.profiles;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** {@link CountingConditionProfile} with the signatures of an inlined profile. The node argument is not used. */
public final class InlinedCountingConditionProfile {
    private static final InlinedCountingConditionProfile UNCACHED =
            new InlinedCountingConditionProfile(CountingConditionProfile.getUncached());

    private final CountingConditionProfile profile;

    private InlinedCountingConditionProfile(CountingConditionProfile profile) {
        this.profile = profile;
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static InlinedCountingConditionProfile create() {
        return new InlinedCountingConditionProfile(CountingConditionProfile.create());
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static InlinedCountingConditionProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public boolean profile(@Nullable Node node, boolean value) {
        return profile.profile(value);
    }
}
