package dev.praline.tiny.runtime;

import dev.praline.CallTarget;
import dev.praline.dsl.Cached;
import dev.praline.interop.ArityException;
import dev.praline.interop.IdentityObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;
import dev.praline.nodes.standard.DispatchNode;

/** What {@code fn} defines. Its exports let Java and other languages call it. */
@ExportLibrary(InteropLibrary.class)
public record GuestFunction(String name, int arity, CallTarget target) implements IdentityObject {
    @ExportMessage
    boolean isExecutable() {
        return true;
    }

    @ExportMessage
    Object execute(
            Object[] arguments,
            @Cached Foreign foreign,
            @Cached(value = "new(true)", uncached = "new(false)") Dispatch dispatch)
            throws ArityException {
        if (arguments.length != arity) {
            throw ArityException.create(arity, arity, arguments.length);
        }
        return dispatch.call(target, foreign.importAll(arguments, 0));
    }

    @ExportMessage
    CallTarget getCallTarget() {
        return target;
    }

    @Override
    public String toString() {
        return name;
    }

    static final class Dispatch extends DispatchNode<CallTarget> {
        Dispatch(boolean cached) {
            super(cached);
        }

        @Override
        protected CallTarget targetOf(CallTarget target) {
            return target;
        }
    }
}
