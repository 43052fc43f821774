package dev.praline.sl.runtime;

import dev.praline.Assumption;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.RootCallTarget;
import dev.praline.nodes.standard.DispatchNode;
import dev.praline.nodes.standard.ForeignNode;

/** The functions that a site calls. Redefining one drops its entry, and the code compiled from it. */
public final class FunctionDispatchNode extends DispatchNode<Object> {
    public FunctionDispatchNode(boolean cached) {
        super(cached);
    }

    @Override
    protected boolean isForeign(Object callee) {
        return !(callee instanceof SlFunction) && SlType.isForeign(callee);
    }

    @Override
    protected ForeignNode createForeign() {
        return SlForeign.create();
    }

    @Override
    protected CallTarget targetOf(Object callee) {
        return function(callee).callTarget(this);
    }

    @Override
    protected Assumption targetUnchanged(Object callee) {
        return function(callee).definition.current;
    }

    @Override
    protected boolean needsOwnCopy(Object callee) {
        return ((RootCallTarget) targetOf(callee)).getRootNode().isInternal();
    }

    private SlFunction function(Object callee) {
        if (callee instanceof SlFunction function) {
            return function;
        }
        CompilerDirectives.transferToInterpreter();
        throw SlException.undefinedFunction(this, callee);
    }
}
