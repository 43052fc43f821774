package dev.praline.sl.nodes.control;

import dev.praline.Assumption;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives;
import dev.praline.nodes.standard.DispatchNode;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.SlFunction;

/** The functions that a site calls. Redefining one drops its entry, and the code compiled from it. */
final class FunctionDispatchNode extends DispatchNode<Object> {
    @Override
    protected CallTarget targetOf(Object callee) {
        return function(callee).callTarget(this);
    }

    @Override
    protected Assumption targetUnchanged(Object callee) {
        return function(callee).definition.current;
    }

    private SlFunction function(Object callee) {
        if (callee instanceof SlFunction function) {
            return function;
        }
        CompilerDirectives.transferToInterpreter();
        throw SlException.undefinedFunction(this, callee);
    }
}
