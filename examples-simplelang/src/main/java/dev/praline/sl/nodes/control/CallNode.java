package dev.praline.sl.nodes.control;

import dev.praline.dsl.DslSupport;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.sl.nodes.access.ReadFieldNode;
import dev.praline.sl.runtime.FunctionDispatchNode;
import java.util.List;

/** {@code callee(arguments)}. Compiled code never allocates the argument array, unless the callee is unknown. */
public final class CallNode extends ExpressionNode {
    @Child
    private ExpressionNode callee;

    @Children
    private ExpressionNode[] arguments;

    @Child
    private FunctionDispatchNode dispatch = new FunctionDispatchNode(true);

    public CallNode(ExpressionNode callee, List<ExpressionNode> arguments) {
        if (callee instanceof ReadFieldNode field) {
            field.markCalled();
        }
        this.callee = callee;
        this.arguments = arguments.toArray(new ExpressionNode[0]);
    }

    @Override
    @ExplodeLoop
    public Object execute(VirtualFrame frame) {
        Object function = callee.execute(frame);
        Object[] values = new Object[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            values[i] = arguments[i].execute(frame);
        }
        return dispatch.call(function, values);
    }

    /** The inherited method would make a second virtual call. */
    @Override
    public long executeLong(VirtualFrame frame) throws UnexpectedResultException {
        return DslSupport.expectLong(execute(frame));
    }
}
