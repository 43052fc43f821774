package dev.praline.profiles;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** {@link LoopConditionProfile} with the signatures of an inlined profile. The node argument is not used. */
public final class InlinedLoopConditionProfile {
    private static final InlinedLoopConditionProfile UNCACHED =
            new InlinedLoopConditionProfile(LoopConditionProfile.getUncached());

    private final LoopConditionProfile profile;

    private InlinedLoopConditionProfile(LoopConditionProfile profile) {
        this.profile = profile;
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static InlinedLoopConditionProfile create() {
        return new InlinedLoopConditionProfile(LoopConditionProfile.create());
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static InlinedLoopConditionProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public boolean profile(@Nullable Node node, boolean value) {
        return profile.profile(value);
    }

    /** See {@link LoopConditionProfile#profileCounted}. */
    public void profileCounted(@Nullable Node node, long value) {
        profile.profileCounted(value);
    }

    /** Returns {@code value}. */
    public boolean inject(@Nullable Node node, boolean value) {
        return profile.inject(value);
    }
}
