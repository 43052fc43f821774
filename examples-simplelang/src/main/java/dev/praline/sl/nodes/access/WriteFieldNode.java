package dev.praline.sl.nodes.access;

import dev.praline.dsl.Fallback;
import dev.praline.dsl.NodeChild;
import dev.praline.dsl.Specialization;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.object.DynamicObject;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.SlObject;
import dev.praline.strings.GuestString;

/** {@code receiver.name = value}. */
@NodeChild(value = "receiver", type = ExpressionNode.class)
@NodeChild(value = "value", type = ExpressionNode.class)
public abstract class WriteFieldNode extends WriteNode {
    private final GuestString name;

    @Child
    private DynamicObject.PutNode put = DynamicObject.PutNode.create();

    WriteFieldNode(GuestString name) {
        this.name = name;
    }

    @Specialization
    long writeLong(SlObject receiver, long value) {
        put.executeLong(receiver, name, value);
        return value;
    }

    @Specialization(replaces = "writeLong")
    Object writeObject(SlObject receiver, Object value) {
        put.execute(receiver, name, value);
        return value;
    }

    @Fallback
    Object notAnObject(Object receiver, Object value) {
        throw SlException.undefinedProperty(this, name);
    }
}
