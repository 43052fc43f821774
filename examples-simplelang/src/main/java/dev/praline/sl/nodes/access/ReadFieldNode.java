package dev.praline.sl.nodes.access;

import dev.praline.CompilerDirectives;
import dev.praline.dsl.DslSupport;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.Node;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.object.DynamicObject;
import dev.praline.profiles.BranchProfile;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.SlForeign;
import dev.praline.sl.runtime.SlObject;
import dev.praline.sl.runtime.SlType;
import dev.praline.strings.GuestString;
import org.jspecify.annotations.Nullable;

/** {@code receiver.name}. The framework's node caches the shapes that it meets. */
public final class ReadFieldNode extends ExpressionNode {
    /** Not a guest value, so it cannot be a property's. */
    static final Object MISSING = new Object();

    private final GuestString name;
    private final BranchProfile failed = BranchProfile.create();

    @Child
    private ExpressionNode receiver;

    @Child
    private DynamicObject.GetNode get = DynamicObject.GetNode.create();

    @Child
    private @Nullable ForeignField foreign;

    private boolean called;

    public ReadFieldNode(ExpressionNode receiver, GuestString name) {
        this.receiver = receiver;
        this.name = name;
    }

    /** Says that the value is called at once, so that a foreign receiver has its member invoked. */
    public void markCalled() {
        called = true;
    }

    @Override
    public Object execute(VirtualFrame frame) {
        Object value = receiver.execute(frame);
        return value instanceof SlObject object ? present(get.executeOrNull(object, name)) : readForeign(value);
    }

    @Override
    public long executeLong(VirtualFrame frame) throws UnexpectedResultException {
        Object value = receiver.execute(frame);
        if (!(value instanceof SlObject object)) {
            return DslSupport.expectLong(readForeign(value));
        }
        try {
            return get.executeLong(object, name, MISSING);
        } catch (UnexpectedResultException e) {
            return DslSupport.expectLong(present(e.getResult() == MISSING ? null : e.getResult()));
        }
    }

    private Object readForeign(Object value) {
        ForeignField field = foreign;
        if (field == null) {
            CompilerDirectives.transferToInterpreterAndInvalidate();
            field = insert(new ForeignField(name.toString(), called));
            foreign = field;
        }
        if (!SlType.isForeign(value)) {
            failed.enter();
            throw SlException.typeError(this, ".", value, name);
        }
        return field.read(value);
    }

    private static final class ForeignField extends Node {
        private final String member;
        private final boolean called;

        @Child
        private SlForeign foreign = SlForeign.create();

        ForeignField(String member, boolean called) {
            this.member = member;
            this.called = called;
        }

        Object read(Object receiver) {
            return called ? foreign.method(receiver, member) : foreign.readMember(receiver, member);
        }
    }

    private Object present(@Nullable Object value) {
        if (value == null) {
            failed.enter();
            throw SlException.undefinedProperty(this, name);
        }
        return value;
    }
}
