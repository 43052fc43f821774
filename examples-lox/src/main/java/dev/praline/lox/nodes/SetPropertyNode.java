package dev.praline.lox.nodes;

import dev.praline.frame.VirtualFrame;
import dev.praline.lox.runtime.LoxError;
import dev.praline.lox.runtime.LoxInstance;
import dev.praline.nodes.standard.AssignmentNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.object.DynamicObject;

/** {@code receiver.name = value}. */
final class SetPropertyNode extends AssignmentNode {
    private final String name;

    @Child
    private ExpressionNode receiver;

    @Child
    private DynamicObject.PutNode field = DynamicObject.PutNode.create();

    SetPropertyNode(ExpressionNode receiver, String name, ExpressionNode value) {
        super(value);
        this.receiver = receiver;
        this.name = name;
    }

    @Override
    protected Object locate(VirtualFrame frame) {
        if (receiver.execute(frame) instanceof LoxInstance instance) {
            return instance;
        }
        throw LoxError.at(this, "Only instances have fields.");
    }

    @Override
    protected void storeObject(Object instance, Object stored) {
        field.execute((LoxInstance) instance, name, stored);
    }

    @Override
    protected void storeDouble(Object instance, double stored) {
        field.executeDouble((LoxInstance) instance, name, stored);
    }
}
