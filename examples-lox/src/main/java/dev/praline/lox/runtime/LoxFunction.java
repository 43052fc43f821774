package dev.praline.lox.runtime;

import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.nodes.standard.Cell;

/** A closure. */
public final class LoxFunction extends LoxCallable {
    public final Code code;

    @CompilationFinal(dimensions = 1)
    public final Cell[] cells;

    public LoxFunction(Code code, Cell[] cells) {
        this.code = code;
        this.cells = cells;
    }

    @Override
    public int arity() {
        return code.arity;
    }

    @Override
    public String toString() {
        return code.display;
    }
}
