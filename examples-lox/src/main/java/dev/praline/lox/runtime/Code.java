package dev.praline.lox.runtime;

import dev.praline.CallTarget;
import dev.praline.nodes.standard.DispatchNode;

/** What all closures of one function share. Its target takes the captured cells, {@code this}, then the arguments. */
public final class Code {
    public static final int CELLS = 0;
    public static final int RECEIVER = 1;
    public static final int FIRST_ARGUMENT = 2;

    public final int arity;
    public final CallTarget target;
    final String display;

    public Code(String display, int arity, CallTarget target) {
        this.display = display;
        this.arity = arity;
        this.target = target;
    }

    /** The code that a site calls. */
    public static class Dispatch extends DispatchNode<Code> {
        public Dispatch(boolean cached) {
            super(cached);
        }

        @Override
        protected CallTarget targetOf(Code code) {
            return code.target;
        }
    }
}
