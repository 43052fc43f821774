package dev.praline.profiles;

import dev.praline.nodes.Node;
import org.jspecify.annotations.Nullable;

/** {@link LongValueProfile} with the signatures of an inlined profile. The node argument is not used. */
public final class InlinedLongValueProfile {
    private static final InlinedLongValueProfile UNCACHED = new InlinedLongValueProfile(LongValueProfile.getUncached());

    private final LongValueProfile profile;

    private InlinedLongValueProfile(LongValueProfile profile) {
        this.profile = profile;
    }

    public static InlinedLongValueProfile create() {
        return new InlinedLongValueProfile(LongValueProfile.create());
    }

    public static InlinedLongValueProfile getUncached() {
        return UNCACHED;
    }

    public long profile(@Nullable Node node, long value) {
        return profile.profile(value);
    }
}
