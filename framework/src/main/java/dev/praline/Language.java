package dev.praline;

import dev.praline.internal.runtime.EngineMember;

/** A guest language, with one instance for each context. */
@SuppressWarnings("exports")
public abstract class Language<C> extends EngineMember {
    protected Language() {}
}
