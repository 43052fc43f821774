package dev.praline.sl.nodes.access;

import dev.praline.dsl.Cached;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.ImportStatic;
import dev.praline.dsl.NodeChild;
import dev.praline.dsl.Specialization;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.object.DynamicObject;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.SlForeign;
import dev.praline.sl.runtime.SlObject;
import dev.praline.sl.runtime.SlType;
import dev.praline.strings.GuestString;

/** {@code receiver.name = value}. */
@NodeChild(value = "receiver", type = ExpressionNode.class)
@NodeChild(value = "value", type = ExpressionNode.class)
@ImportStatic(SlType.class)
public abstract class WriteFieldNode extends WriteNode {
    final GuestString name;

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

    @Specialization(guards = "isForeign(receiver)")
    static Object writeForeign(
            Object receiver, Object value, @Cached("name.toString()") String member, @Cached SlForeign foreign) {
        foreign.writeMember(receiver, member, value);
        return value;
    }

    @Fallback
    Object notAnObject(Object receiver, Object value) {
        throw SlException.undefinedProperty(this, name);
    }
}
