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

    public static InlinedLoopConditionProfile create() {
        return new InlinedLoopConditionProfile(LoopConditionProfile.create());
    }

    public static InlinedLoopConditionProfile getUncached() {
        return UNCACHED;
    }

    public boolean profile(@Nullable Node node, boolean value) {
        return profile.profile(value);
    }

    public void profileCounted(@Nullable Node node, long value) {
        profile.profileCounted(value);
    }

    public boolean inject(@Nullable Node node, boolean value) {
        return profile.inject(value);
    }
}
