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
import dev.praline.sl.runtime.Strings;
import dev.praline.strings.GuestString;

/** {@code receiver[key] = value}. */
@NodeChild(value = "receiver", type = ExpressionNode.class)
@NodeChild(value = "key", type = ExpressionNode.class)
@NodeChild(value = "value", type = ExpressionNode.class)
@ImportStatic({Strings.class, SlType.class})
public abstract class WriteIndexNode extends WriteNode {
    @Child
    private DynamicObject.PutElementNode putElement = DynamicObject.PutElementNode.create();

    WriteIndexNode() {}

    @Specialization(guards = "index >= 0")
    long writeLongElement(SlObject receiver, long index, long value) {
        putElement.executeLong(receiver, index, value);
        return value;
    }

    @Specialization(guards = "index >= 0", replaces = "writeLongElement")
    Object writeElement(SlObject receiver, long index, Object value) {
        putElement.execute(receiver, index, value);
        return value;
    }

    @Specialization(guards = "key.asIndex() < 0")
    static Object writeNamed(SlObject receiver, GuestString key, Object value, @Cached DynamicObject.PutNode put) {
        put.execute(receiver, key, value);
        return value;
    }

    @Specialization(guards = "!isIndex(key)", replaces = "writeNamed")
    static Object writeProperty(SlObject receiver, Object key, Object value, @Cached DynamicObject.PutNode put) {
        put.execute(receiver, Strings.toKey(key), value);
        return value;
    }

    @Specialization(guards = "isForeign(receiver)")
    static Object writeForeign(Object receiver, Object key, Object value, @Cached SlForeign foreign) {
        foreign.writeIndex(receiver, key, value);
        return value;
    }

    @Fallback
    Object notAnObject(Object receiver, Object key, Object value) {
        throw SlException.undefinedProperty(this, Strings.of(key));
    }
}
