package dev.praline.lox.nodes;

import dev.praline.Language;
import dev.praline.frame.VirtualFrame;
import dev.praline.lox.runtime.Code;
import dev.praline.lox.runtime.LoxCallable;
import dev.praline.lox.runtime.LoxError;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.RootNode;

/** Lets the host call a value with plain arguments. */
public final class HostCallRoot extends RootNode {
    private final LoxCallable callee;
    private final int arity;

    @Child
    private InvokeNode invoke;

    public HostCallRoot(Language<?> language, LoxCallable callee) {
        super(language);
        this.callee = callee;
        this.arity = callee.arity();
        this.invoke = InvokeNodeGen.create(arity);
    }

    @Override
    @ExplodeLoop
    public Object execute(VirtualFrame frame) {
        Object[] given = frame.getArguments();
        LoxError.checkArity(this, arity, given.length);
        Object[] arguments = new Object[Code.FIRST_ARGUMENT + arity];
        for (int i = 0; i < arity; i++) {
            arguments[Code.FIRST_ARGUMENT + i] = given[i];
        }
        return invoke.execute(callee, arguments);
    }

    @Override
    public String getName() {
        return callee.toString();
    }

    @Override
    public boolean isInternal() {
        return true;
    }
}
