package dev.praline.lox.runtime;

import dev.praline.dsl.Cached;
import dev.praline.interop.ArityException;
import dev.praline.interop.IdentityObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;

/** A function, a bound method or a class. */
@ExportLibrary(InteropLibrary.class)
public abstract sealed class LoxCallable implements IdentityObject permits LoxFunction, BoundMethod, LoxClass {
    LoxCallable() {}

    public abstract int arity();

    /** Fills the places that {@link Code} reserves at the start of the arguments, and calls. */
    public abstract Object call(Code.Dispatch dispatch, Object[] arguments);

    @ExportMessage
    boolean isExecutable() {
        return true;
    }

    @ExportMessage
    Object execute(
            Object[] arguments,
            @Cached Foreign foreign,
            @Cached(value = "new(true)", uncached = "new(false)") Code.Dispatch dispatch)
            throws ArityException {
        if (arguments.length != arity()) {
            throw ArityException.create(arity(), arity(), arguments.length);
        }
        return call(dispatch, foreign.importAll(arguments, Code.FIRST_ARGUMENT));
    }
}
