package dev.praline;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Hints about compiling the interpreter itself. A stock JVM takes no such hints, so they document intent and let
 * interpreters that carry them compile unchanged. None affects partial evaluation.
 */
public final class HostCompilerDirectives {
    private HostCompilerDirectives() {}

    /** Returns true in the interpreter and false in compiled code. */
    public static boolean inInterpreterFastPath() {
        return CompilerDirectives.inInterpreter();
    }

    /** Marks a method that is rarely called from the interpreter's hot paths. */
    @Retention(RetentionPolicy.CLASS)
    @Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
    public @interface InliningCutoff {}

    /** Marks the dispatch loop of a bytecode interpreter. */
    @Retention(RetentionPolicy.CLASS)
    @Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
    public @interface BytecodeInterpreterSwitch {}
}
