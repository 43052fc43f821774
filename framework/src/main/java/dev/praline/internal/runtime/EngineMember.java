package dev.praline.internal.runtime;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Ties a language instance to the engine of its context, out of sight of the API. */
public abstract class EngineMember {
    private static final ThreadLocal<@Nullable Engine> STAND_IN = new ThreadLocal<>();

    private @Nullable Engine engine;

    protected EngineMember() {}

    public static void join(EngineMember member, Engine engine) {
        member.engine = engine;
    }

    /** The member's engine, or the shared one if there is no member or it belongs to no context. */
    public static Engine engineOf(@Nullable EngineMember member) {
        if (member != null && member.engine != null) {
            return member.engine;
        }
        Engine standIn = STAND_IN.get();
        return standIn == null ? Engine.shared() : standIn;
    }

    /** Runs a task with another engine in place of the shared one, so that a test can choose the tier of any root. */
    public static <T> T withSharedEngine(Engine standIn, Supplier<T> task) {
        Engine outer = STAND_IN.get();
        STAND_IN.set(standIn);
        try {
            return task.get();
        } finally {
            STAND_IN.set(outer);
        }
    }
}
