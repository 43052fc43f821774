package dev.praline.lox.nodes;

import dev.praline.CompilerDirectives;
import dev.praline.frame.VirtualFrame;
import dev.praline.lox.runtime.Foreign;
import dev.praline.lox.runtime.LoxError;
import dev.praline.lox.runtime.LoxInstance;
import dev.praline.lox.runtime.Values;
import dev.praline.nodes.standard.AssignmentNode;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.object.DynamicObject;
import org.jspecify.annotations.Nullable;

/** {@code receiver.name = value}. */
final class SetPropertyNode extends AssignmentNode {
    private final String name;

    @Child
    private ExpressionNode receiver;

    @Child
    private DynamicObject.PutNode field = DynamicObject.PutNode.create();

    @Child
    private @Nullable Foreign foreign;

    SetPropertyNode(ExpressionNode receiver, String name, ExpressionNode value) {
        super(value);
        this.receiver = receiver;
        this.name = name;
    }

    @Override
    protected Object locate(VirtualFrame frame) {
        Object value = receiver.execute(frame);
        if (value instanceof LoxInstance) {
            return value;
        } else if (foreign == null) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            foreign = insert(Foreign.create());
        }
        if (!Values.isForeign(value)) {
            throw LoxError.at(this, "Only instances have fields.");
        }
        return value;
    }

    @Override
    protected void storeObject(Object instance, Object stored) {
        if (foreign != null && !(instance instanceof LoxInstance)) {
            foreign.writeMember(instance, name, stored);
        } else {
            field.execute((LoxInstance) instance, name, stored);
        }
    }

    @Override
    protected void storeDouble(Object instance, double stored) {
        if (foreign != null) {
            storeObject(instance, stored);
        } else {
            field.executeDouble((LoxInstance) instance, name, stored);
        }
    }
}
