package org.example.standalone;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives;
import dev.praline.dsl.Specialization;
import dev.praline.nodes.Node;

/** Reports from inside a generated node, so that a unit that merely calls the interpreter does not count. */
abstract class TierNode extends Node {
    private long calls;

    abstract String execute(Object value);

    @Specialization
    String number(long value) {
        calls++;
        return describe(CompilerDirectives.inCompiledCode(), value);
    }

    @Specialization
    String text(String value) {
        calls++;
        return describe(CompilerDirectives.inCompiledCode(), value);
    }

    @Boundary
    private String describe(boolean compiled, Object value) {
        return (compiled ? "compiled " : "interpreted ") + value + " " + calls;
    }
}
