package dev.praline.sl.nodes.access;

import dev.praline.dsl.DslSupport;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.object.DynamicObject;
import dev.praline.profiles.BranchProfile;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.SlObject;
import dev.praline.strings.GuestString;
import org.jspecify.annotations.Nullable;

/** {@code receiver.name}. The framework's node caches the shapes that it meets. */
public final class ReadFieldNode extends ExpressionNode {
    /** Not a guest value, so it cannot be a property's. */
    private static final Object MISSING = new Object();

    private final GuestString name;
    private final BranchProfile failed = BranchProfile.create();

    @Child
    private ExpressionNode receiver;

    @Child
    private DynamicObject.GetNode get = DynamicObject.GetNode.create();

    public ReadFieldNode(ExpressionNode receiver, GuestString name) {
        this.receiver = receiver;
        this.name = name;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return present(get.executeOrNull(object(frame), name));
    }

    @Override
    public long executeLong(VirtualFrame frame) throws UnexpectedResultException {
        SlObject object = object(frame);
        try {
            return get.executeLong(object, name, MISSING);
        } catch (UnexpectedResultException e) {
            return DslSupport.expectLong(present(e.getResult() == MISSING ? null : e.getResult()));
        }
    }

    private SlObject object(VirtualFrame frame) {
        Object value = receiver.execute(frame);
        if (value instanceof SlObject object) {
            return object;
        }
        failed.enter();
        throw SlException.typeError(this, ".", value, name);
    }

    private Object present(@Nullable Object value) {
        if (value == null) {
            failed.enter();
            throw SlException.undefinedProperty(this, name);
        }
        return value;
    }
}
