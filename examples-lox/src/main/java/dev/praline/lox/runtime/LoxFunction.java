package dev.praline.lox.runtime;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.interop.InteropLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;
import dev.praline.nodes.standard.Cell;

/** A closure. */
@ExportLibrary(InteropLibrary.class)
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
    public Object call(Code.Dispatch dispatch, Object[] arguments) {
        return callOn(Values.NIL, dispatch, arguments);
    }

    public Object callOn(Object receiver, Code.Dispatch dispatch, Object[] arguments) {
        arguments[Code.CELLS] = cells;
        arguments[Code.RECEIVER] = receiver;
        return dispatch.call(code, arguments);
    }

    @ExportMessage
    CallTarget getCallTarget() {
        return code.target;
    }

    @Override
    public String toString() {
        return code.display;
    }
}
