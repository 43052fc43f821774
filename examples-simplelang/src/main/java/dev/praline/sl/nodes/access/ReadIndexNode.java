package dev.praline.sl.nodes.access;

import dev.praline.dsl.Cached;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.ImportStatic;
import dev.praline.dsl.NodeChild;
import dev.praline.dsl.Specialization;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.object.DynamicObject;
import dev.praline.profiles.BranchProfile;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.SlForeign;
import dev.praline.sl.runtime.SlObject;
import dev.praline.sl.runtime.SlType;
import dev.praline.sl.runtime.Strings;

/** {@code receiver[key]}. */
@NodeChild("receiver")
@NodeChild("key")
@ImportStatic({Strings.class, SlType.class})
public abstract class ReadIndexNode extends ExpressionNode {
    private final BranchProfile missing = BranchProfile.create();

    ReadIndexNode() {}

    @Specialization(guards = "index >= 0")
    Object readElement(SlObject receiver, long index, @Cached DynamicObject.GetElementNode get) {
        Object value = get.executeOrNull(receiver, index);
        if (value == null) {
            throw undefined(index);
        }
        return value;
    }

    @Specialization(guards = "!isIndex(key)")
    Object readProperty(SlObject receiver, Object key, @Cached DynamicObject.GetNode get) {
        Object value = get.executeOrNull(receiver, Strings.toKey(key));
        if (value == null) {
            throw undefined(key);
        }
        return value;
    }

    @Specialization(guards = "isForeign(receiver)")
    static Object readForeign(Object receiver, Object key, @Cached SlForeign foreign) {
        return foreign.readIndex(receiver, key);
    }

    @Fallback
    Object notAnObject(Object receiver, Object key) {
        throw SlException.typeError(this, "[]", receiver, key);
    }

    private SlException undefined(Object key) {
        missing.enter();
        return SlException.undefinedProperty(this, Strings.of(key));
    }
}
