package dev.praline.internal.embed;

import dev.praline.internal.runtime.EngineMember;

/** Lets a context start a language, out of sight of the API. */
public abstract class Embeddable extends EngineMember {
    protected Embeddable() {}

    protected abstract boolean allowsThreads();

    protected abstract LanguageSession newSession(ContextState state);
}
