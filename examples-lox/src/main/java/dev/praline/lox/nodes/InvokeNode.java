package dev.praline.lox.nodes;

import dev.praline.CallTarget;
import dev.praline.dsl.Cached;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.ImportStatic;
import dev.praline.dsl.Specialization;
import dev.praline.lox.runtime.BoundMethod;
import dev.praline.lox.runtime.Code;
import dev.praline.lox.runtime.Foreign;
import dev.praline.lox.runtime.LoxClass;
import dev.praline.lox.runtime.LoxError;
import dev.praline.lox.runtime.LoxFunction;
import dev.praline.lox.runtime.Values;
import dev.praline.nodes.Node;

/** Calls any value. The arguments start with the places that {@link Code} reserves. */
@ImportStatic(Values.class)
abstract class InvokeNode extends Node {
    private final int argumentCount;

    @Child
    private Code.Dispatch dispatch = new Code.Dispatch(true) {
        @Override
        protected CallTarget targetOf(Code code) {
            LoxError.checkArity(this, code.arity, argumentCount);
            return code.target;
        }
    };

    InvokeNode(int argumentCount) {
        this.argumentCount = argumentCount;
    }

    abstract Object execute(Object callee, Object[] arguments);

    final Object call(LoxFunction function, Object receiver, Object[] arguments) {
        return function.callOn(receiver, dispatch, arguments);
    }

    @Specialization
    Object callFunction(LoxFunction function, Object[] arguments) {
        return function.call(dispatch, arguments);
    }

    @Specialization
    Object callBound(BoundMethod bound, Object[] arguments) {
        return bound.call(dispatch, arguments);
    }

    /** With a constant class, the shape and the initializer are constants too. */
    @Specialization(guards = "type == known")
    Object constructKnown(LoxClass type, Object[] arguments, @Cached("type") LoxClass known) {
        return construct(known, arguments);
    }

    @Specialization(replaces = "constructKnown")
    Object construct(LoxClass type, Object[] arguments) {
        if (type.initializer == null) {
            LoxError.checkArity(this, 0, argumentCount);
        }
        return type.call(dispatch, arguments);
    }

    @Specialization(guards = "isForeign(callee)")
    static Object callForeign(Object callee, Object[] arguments, @Cached Foreign foreign) {
        Object[] own = new Object[arguments.length - Code.FIRST_ARGUMENT];
        System.arraycopy(arguments, Code.FIRST_ARGUMENT, own, 0, own.length);
        return foreign.call(callee, own);
    }

    @Fallback
    Object notCallable(Object callee, Object[] arguments) {
        throw LoxError.at(this, "Can only call functions and classes.");
    }
}
