package dev.praline.tiny.nodes;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Cached;
import dev.praline.dsl.Specialization;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.DirectCallNode;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.tiny.runtime.GuestError;
import java.util.List;
import java.util.Map;

/** {@code name(arguments)}. The function may be defined further down, so it is looked up when the call first runs. */
public abstract class CallNode extends ExpressionNode {
    private final Map<String, CallTarget> functions;
    private final String name;

    @Children
    private final ExpressionNode[] arguments;

    CallNode(Map<String, CallTarget> functions, String name, List<ExpressionNode> arguments) {
        this.functions = functions;
        this.name = name;
        this.arguments = arguments.toArray(new ExpressionNode[0]);
    }

    /** A name never comes to mean another function, so the cache needs no guard. */
    @Specialization
    Object call(VirtualFrame frame, @Cached("create(findFunction())") DirectCallNode callee) {
        return callee.call(evaluateArguments(frame));
    }

    @ExplodeLoop
    private Object[] evaluateArguments(VirtualFrame frame) {
        Object[] values = new Object[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            values[i] = arguments[i].execute(frame);
        }
        return values;
    }

    @Boundary
    CallTarget findFunction() {
        CallTarget function = functions.get(name);
        if (function == null) {
            throw GuestError.at(this, "There is no function ", name);
        }
        return function;
    }
}
