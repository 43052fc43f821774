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

    public static InlinedConditionProfile create() {
        return new InlinedConditionProfile(ConditionProfile.create());
    }

    public static InlinedConditionProfile getUncached() {
        return UNCACHED;
    }

    public boolean profile(@Nullable Node node, boolean value) {
        return profile.profile(value);
    }
}
