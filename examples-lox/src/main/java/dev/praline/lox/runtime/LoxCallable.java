package dev.praline.lox.runtime;

import dev.praline.CallTarget;
import org.jspecify.annotations.Nullable;

/** A function, a bound method or a class. */
public abstract sealed class LoxCallable permits LoxFunction, BoundMethod, LoxClass {
    /** How the host calls this value, once it has asked. */
    public @Nullable CallTarget hostEntry;

    LoxCallable() {}

    public abstract int arity();
}
