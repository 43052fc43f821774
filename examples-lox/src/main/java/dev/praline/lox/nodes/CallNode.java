package dev.praline.lox.nodes;

import dev.praline.frame.VirtualFrame;
import dev.praline.lox.runtime.Code;
import dev.praline.lox.runtime.LoxFunction;
import dev.praline.lox.runtime.LoxInstance;
import dev.praline.nodes.ExplodeLoop;
import dev.praline.nodes.standard.ExpressionNode;
import java.util.List;

/** {@code callee(arguments)}. Compiled code never allocates the argument array, unless the callee is unknown. */
public final class CallNode extends ExpressionNode {
    @Child
    private ExpressionNode callee;

    @Children
    private ExpressionNode[] arguments;

    @Child
    private InvokeNode invoke;

    public CallNode(ExpressionNode callee, List<ExpressionNode> arguments) {
        this.callee = callee;
        this.arguments = arguments.toArray(new ExpressionNode[0]);
        this.invoke = InvokeNodeGen.create(arguments.size());
    }

    @Override
    public Object execute(VirtualFrame frame) {
        if (!(callee instanceof GetPropertyNode property)) {
            return invoke.execute(callee.execute(frame), evaluateArguments(frame));
        }
        // A method that is called at once need not be bound.
        Object receiver = property.receiver(frame);
        if (!(receiver instanceof LoxInstance instance)) {
            return invoke.execute(property.foreignMethod(receiver), evaluateArguments(frame));
        }
        LoxFunction method = property.findMethod(instance);
        if (method != null) {
            return invoke.call(method, instance, evaluateArguments(frame));
        }
        return invoke.execute(property.read(instance), evaluateArguments(frame));
    }

    @ExplodeLoop
    private Object[] evaluateArguments(VirtualFrame frame) {
        Object[] values = new Object[Code.FIRST_ARGUMENT + arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            values[Code.FIRST_ARGUMENT + i] = arguments[i].execute(frame);
        }
        return values;
    }
}
