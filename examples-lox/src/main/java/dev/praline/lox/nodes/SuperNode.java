package dev.praline.lox.nodes;

import dev.praline.frame.VirtualFrame;
import dev.praline.lox.runtime.BoundMethod;
import dev.praline.lox.runtime.LoxError;
import dev.praline.lox.runtime.LoxFunction;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.MethodLookupNode;

/** {@code super.name}. Compiled code does not allocate the bound method if it is called at once. */
public final class SuperNode extends ExpressionNode {
    private final String name;

    @Child
    private ExpressionNode superclass;

    @Child
    private ExpressionNode receiver;

    @Child
    private MethodLookupNode<LoxFunction> methods;

    public SuperNode(ExpressionNode superclass, ExpressionNode receiver, String name) {
        this.superclass = superclass;
        this.receiver = receiver;
        this.name = name;
        this.methods = MethodLookupNode.create(name);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        LoxFunction method = methods.forClass(superclass.execute(frame));
        if (method == null) {
            throw LoxError.undefinedProperty(this, name);
        }
        return new BoundMethod(method, receiver.execute(frame));
    }
}
