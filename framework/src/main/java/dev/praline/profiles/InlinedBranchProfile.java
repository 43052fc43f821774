package dev.praline.profiles;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** {@link BranchProfile} with the signatures of an inlined profile. The node argument is not used. */
public final class InlinedBranchProfile {
    private static final InlinedBranchProfile UNCACHED = new InlinedBranchProfile(BranchProfile.getUncached());

    private final BranchProfile profile;

    private InlinedBranchProfile(BranchProfile profile) {
        this.profile = profile;
    }

    /** A profile for one site. Keep it in a final field of a node, or cache it. */
    public static InlinedBranchProfile create() {
        return new InlinedBranchProfile(BranchProfile.create());
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static InlinedBranchProfile getUncached() {
        return UNCACHED;
    }

    /** See {@link BranchProfile#enter}. */
    public void enter(@Nullable Node node) {
        profile.enter();
    }
}
