package dev.praline.lox.runtime;

import dev.praline.CompilerDirectives;
import dev.praline.exception.GuestException;
import dev.praline.nodes.Node;

/** An error of a running program. Lox cannot catch one, so the factories leave compiled code. */
public final class LoxError extends GuestException {
    private static final long serialVersionUID = 1;

    LoxError(String message, Node location) {
        super(message, location);
    }

    public static LoxError at(Node location, String message) {
        CompilerDirectives.transferToInterpreter();
        return new LoxError(message, location);
    }

    public static LoxError undefinedProperty(Node location, String name) {
        CompilerDirectives.transferToInterpreter();
        return new LoxError("Undefined property '" + name + "'.", location);
    }

    public static void checkArity(Node location, int expected, int actual) {
        if (expected != actual) {
            CompilerDirectives.transferToInterpreter();
            throw new LoxError("Expected " + expected + " arguments but got " + actual + ".", location);
        }
    }
}
