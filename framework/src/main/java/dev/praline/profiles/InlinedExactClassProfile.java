package dev.praline.profiles;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** {@link ValueProfile} with the signatures of an inlined profile. The node argument is not used. */
public final class InlinedExactClassProfile {
    private static final InlinedExactClassProfile UNCACHED = new InlinedExactClassProfile(ValueProfile.getUncached());

    private final ValueProfile profile;

    private InlinedExactClassProfile(ValueProfile profile) {
        this.profile = profile;
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static InlinedExactClassProfile create() {
        return new InlinedExactClassProfile(ValueProfile.create());
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static InlinedExactClassProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    public <T extends @Nullable Object> T profile(@Nullable Node node, T value) {
        return profile.profile(value);
    }
}
