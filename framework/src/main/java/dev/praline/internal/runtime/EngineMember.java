package dev.praline.internal.runtime;

import org.jspecify.annotations.Nullable;

/** Ties a language instance to the engine of its context, out of sight of the API. */
public abstract class EngineMember {
    private @Nullable Engine engine;

    protected EngineMember() {}

    public static void join(EngineMember member, Engine engine) {
        member.engine = engine;
    }

    /** The member's engine, or the shared one if there is no member or it belongs to no context. */
    public static Engine engineOf(@Nullable EngineMember member) {
        return member == null || member.engine == null ? Engine.shared() : member.engine;
    }
}
