package dev.praline.lox.nodes;

import dev.praline.CallTarget;
import dev.praline.dsl.Cached;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.Specialization;
import dev.praline.lox.runtime.BoundMethod;
import dev.praline.lox.runtime.Code;
import dev.praline.lox.runtime.LoxClass;
import dev.praline.lox.runtime.LoxError;
import dev.praline.lox.runtime.LoxFunction;
import dev.praline.lox.runtime.LoxInstance;
import dev.praline.lox.runtime.Values;
import dev.praline.nodes.Node;
import dev.praline.nodes.standard.DispatchNode;

/** Calls any value. It fills the places that {@link Code} reserves at the start of the arguments. */
abstract class InvokeNode extends Node {
    private final int argumentCount;

    @Child
    private DispatchNode<Code> dispatch = new DispatchNode<>() {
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
        arguments[Code.CELLS] = function.cells;
        arguments[Code.RECEIVER] = receiver;
        return dispatch.call(function.code, arguments);
    }

    @Specialization
    Object callFunction(LoxFunction function, Object[] arguments) {
        return call(function, Values.NIL, arguments);
    }

    @Specialization
    Object callBound(BoundMethod bound, Object[] arguments) {
        return call(bound.method, bound.receiver, arguments);
    }

    /** With a constant class, the shape and the initializer are constants too. */
    @Specialization(guards = "type == known")
    Object constructKnown(LoxClass type, Object[] arguments, @Cached("type") LoxClass known) {
        return construct(known, arguments);
    }

    @Specialization(replaces = "constructKnown")
    Object construct(LoxClass type, Object[] arguments) {
        LoxInstance instance = new LoxInstance(type.emptyShape);
        if (type.initializer == null) {
            LoxError.checkArity(this, 0, argumentCount);
        } else {
            call(type.initializer, instance, arguments);
        }
        return instance;
    }

    @Fallback
    Object notCallable(Object callee, Object[] arguments) {
        throw LoxError.at(this, "Can only call functions and classes.");
    }
}
