package dev.praline.lox.nodes;

import dev.praline.CompilerDirectives;
import dev.praline.dsl.DslSupport;
import dev.praline.frame.VirtualFrame;
import dev.praline.lox.runtime.BoundMethod;
import dev.praline.lox.runtime.Foreign;
import dev.praline.lox.runtime.LoxError;
import dev.praline.lox.runtime.LoxFunction;
import dev.praline.lox.runtime.LoxInstance;
import dev.praline.lox.runtime.Values;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.nodes.standard.MethodLookupNode;
import dev.praline.object.DynamicObject;
import org.jspecify.annotations.Nullable;

/** {@code receiver.name}: a field, or else a method bound to the receiver. */
public final class GetPropertyNode extends ExpressionNode {
    /** Not a guest value, so it cannot be a field's. */
    private static final Object MISSING = new Object();

    private final String name;

    @Child
    private ExpressionNode receiver;

    @Child
    private DynamicObject.GetNode field = DynamicObject.GetNode.create();

    @Child
    private @Nullable MethodLookupNode<LoxFunction> methods;

    @Child
    private @Nullable Foreign foreign;

    public GetPropertyNode(ExpressionNode receiver, String name) {
        this.receiver = receiver;
        this.name = name;
    }

    /** The assignment that has this property as its target. */
    public ExpressionNode assign(ExpressionNode value) {
        return new SetPropertyNode(receiver, name, value);
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object value = receiver(frame);
        return value instanceof LoxInstance instance
                ? read(instance)
                : foreign(value).readMember(value, name);
    }

    @Override
    public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
        Object value = receiver(frame);
        if (!(value instanceof LoxInstance instance)) {
            return DslSupport.expectDouble(foreign(value).readMember(value, name));
        }
        try {
            return field.executeDouble(instance, name, MISSING);
        } catch (UnexpectedResultException e) {
            throw new UnexpectedResultException(e.getResult() == MISSING ? bind(instance) : e.getResult());
        }
    }

    Object receiver(VirtualFrame frame) {
        return receiver.execute(frame);
    }

    Object foreignMethod(Object value) {
        return foreign(value).method(value, name);
    }

    private Foreign foreign(Object value) {
        if (foreign == null) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            foreign = insert(Foreign.create());
        }
        if (!Values.isForeign(value)) {
            throw LoxError.at(this, "Only instances have properties.");
        }
        return foreign;
    }

    Object read(LoxInstance instance) {
        Object value = field.executeOrNull(instance, name);
        return value == null ? bind(instance) : value;
    }

    /** Null if there is no such method, or a field hides it. */
    @Nullable
    LoxFunction findMethod(LoxInstance instance) {
        if (methods == null) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            methods = insert(MethodLookupNode.create(name));
        }
        return methods.forObject(instance);
    }

    private BoundMethod bind(LoxInstance instance) {
        LoxFunction method = findMethod(instance);
        if (method == null) {
            throw LoxError.undefinedProperty(this, name);
        }
        return new BoundMethod(method, instance);
    }
}
