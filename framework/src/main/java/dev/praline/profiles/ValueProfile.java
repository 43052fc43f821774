package dev.praline.profiles;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.CompilationFinal;
import org.jspecify.annotations.Nullable;

/** Speculates on a reference: that it is always the same object, or always of the same class. */
public final class ValueProfile extends Profile {
    private static final Object UNSEEN = new Object();
    private static final Object VARYING = new Object();
    private static final ValueProfile UNCACHED = new ValueProfile(false, VARYING);

    private final boolean byIdentity;

    /** The object or its class. One field holds the whole state, so threads cannot see half of a change. */
    @CompilationFinal
    private @Nullable Object expected;

    private ValueProfile(boolean byIdentity, Object expected) {
        this.byIdentity = byIdentity;
        this.expected = expected;
    }

    /** Gives a value its exact class in compiled code, so that calls on it are inlined. */
    public static ValueProfile createClassProfile() {
        return new ValueProfile(false, UNSEEN);
    }

    /** Makes a value a constant in compiled code. The profile keeps that value alive. */
    public static ValueProfile createIdentityProfile() {
        return new ValueProfile(true, UNSEEN);
    }

    /** The same as {@link #createClassProfile}. */
    public static ValueProfile create() {
        return createClassProfile();
    }

    /** Returns a shared profile that records nothing and never deoptimizes. */
    public static ValueProfile getUncached() {
        return UNCACHED;
    }

    /** Returns {@code value}. */
    @SuppressWarnings({"unchecked", "NullAway"}) // What is returned is always the argument itself.
    public <T extends @Nullable Object> T profile(T value) {
        Object seen = expected;
        if (seen == VARYING) {
            return value;
        }
        if (seen != UNSEEN) {
            if (byIdentity) {
                if (seen == value) {
                    return (T) seen;
                }
            } else if (value != null && value.getClass() == seen) {
                return (T) CompilerDirectives.castExact(value, (Class<?>) seen);
            }
        }
        CompilerDirectives.transferToInterpreterAndInvalidate();
        expected = seen == UNSEEN ? expectationFor(value) : VARYING;
        return value;
    }

    private @Nullable Object expectationFor(@Nullable Object value) {
        if (byIdentity) {
            return value;
        }
        return value == null ? VARYING : value.getClass();
    }

    @Override
    public void disable() {
        expected = VARYING;
    }
}
