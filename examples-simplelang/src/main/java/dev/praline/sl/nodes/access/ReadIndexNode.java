package dev.praline.sl.nodes.access;

import dev.praline.dsl.Cached;
import dev.praline.dsl.Fallback;
import dev.praline.dsl.ImportStatic;
import dev.praline.dsl.NodeChild;
import dev.praline.dsl.Specialization;
import dev.praline.nodes.UnexpectedResultException;
import dev.praline.nodes.standard.ExpressionNode;
import dev.praline.object.DynamicObject;
import dev.praline.profiles.BranchProfile;
import dev.praline.sl.runtime.SlException;
import dev.praline.sl.runtime.SlForeign;
import dev.praline.sl.runtime.SlObject;
import dev.praline.sl.runtime.SlType;
import dev.praline.sl.runtime.Strings;
import dev.praline.strings.GuestString;
import org.jspecify.annotations.Nullable;

/** {@code receiver[key]}. */
@NodeChild("receiver")
@NodeChild("key")
@ImportStatic({Strings.class, SlType.class})
public abstract class ReadIndexNode extends ExpressionNode {
    private final BranchProfile missing = BranchProfile.create();

    @Child
    private DynamicObject.GetElementNode getElement = DynamicObject.GetElementNode.create();

    ReadIndexNode() {}

    @Specialization(guards = "index >= 0", rewriteOn = UnexpectedResultException.class)
    long readLongElement(SlObject receiver, long index) throws UnexpectedResultException {
        try {
            return getElement.executeLong(receiver, index, ReadFieldNode.MISSING);
        } catch (UnexpectedResultException e) {
            throw unexpected(e, index);
        }
    }

    @Specialization(guards = "index >= 0", replaces = "readLongElement")
    Object readElement(SlObject receiver, long index) {
        return present(getElement.executeOrNull(receiver, index), index);
    }

    @Specialization(guards = "key.asIndex() < 0", rewriteOn = UnexpectedResultException.class)
    long readLongProperty(SlObject receiver, GuestString key, @Cached DynamicObject.GetNode get)
            throws UnexpectedResultException {
        try {
            return get.executeLong(receiver, key, ReadFieldNode.MISSING);
        } catch (UnexpectedResultException e) {
            throw unexpected(e, key);
        }
    }

    @Specialization(guards = "!isIndex(key)", replaces = "readLongProperty")
    Object readProperty(SlObject receiver, Object key, @Cached DynamicObject.GetNode get) {
        return present(get.executeOrNull(receiver, Strings.toKey(key)), key);
    }

    @Specialization(guards = "isForeign(receiver)")
    static Object readForeign(Object receiver, Object key, @Cached SlForeign foreign) {
        return foreign.readIndex(receiver, key);
    }

    @Fallback
    Object notAnObject(Object receiver, Object key) {
        throw SlException.typeError(this, "[]", receiver, key);
    }

    /** Passes on a value that is no long, if there is a value. */
    private UnexpectedResultException unexpected(UnexpectedResultException other, Object key) {
        present(other.getResult() == ReadFieldNode.MISSING ? null : other.getResult(), key);
        return other;
    }

    private Object present(@Nullable Object value, Object key) {
        if (value == null) {
            missing.enter();
            throw SlException.undefinedProperty(this, Strings.of(key));
        }
        return value;
    }
}
