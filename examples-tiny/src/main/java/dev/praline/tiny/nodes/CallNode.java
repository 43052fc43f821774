package dev.praline.tiny.nodes;

import dev.praline.CallTarget;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.standard.DispatchNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.ForeignNode;
import dev.praline.nodes.standard.Globals;
import dev.praline.tiny.runtime.Foreign;
import dev.praline.tiny.runtime.GuestError;
import dev.praline.tiny.runtime.GuestFunction;
import java.util.List;

/** {@code name(arguments)}. */
public final class CallNode extends ExpressionNode {
    @Children
    private final ExpressionNode[] arguments;

    @Child
    private ExpressionNode callee;

    @Child
    private Dispatch dispatch = new Dispatch();

    private final class Dispatch extends DispatchNode<Object> {
        @Override
        protected CallTarget targetOf(Object value) {
            return check(value).target();
        }

        @Override
        protected boolean isForeign(Object value) {
            return !(value instanceof GuestFunction);
        }

        @Override
        protected ForeignNode createForeign() {
            return Foreign.create();
        }
    }

    public CallNode(Globals functions, String name, List<ExpressionNode> arguments) {
        this.callee = functions.read(name);
        this.arguments = arguments.toArray(new ExpressionNode[0]);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return dispatch.call(callee.execute(frame), evaluateArguments(frame));
    }

    @ExplodeLoop
    private Object[] evaluateArguments(VirtualFrame frame) {
        Object[] values = new Object[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            values[i] = arguments[i].execute(frame);
        }
        return values;
    }

    private GuestFunction check(Object value) {
        if (!(value instanceof GuestFunction function)) {
            throw GuestError.at(this, "Expected a function, but got ", value);
        } else if (function.arity() != arguments.length) {
            throw GuestError.at(
                    this, function, " takes ", function.arity(), " argument(s), but got ", arguments.length);
        }
        return function;
    }
}
