package dev.praline.tiny.runtime;

import dev.praline.CallTarget;

/** What {@code fn} defines. */
public record GuestFunction(String name, int arity, CallTarget target) {
    @Override
    public String toString() {
        return name;
    }
}
