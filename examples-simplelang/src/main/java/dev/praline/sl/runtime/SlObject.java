package dev.praline.sl.runtime;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Cached;
import dev.praline.interop.ArityException;
import dev.praline.interop.IdentityObject;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.ReadOnlyArray;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import dev.praline.library.CachedLibrary;
import dev.praline.library.ExportLibrary;
import dev.praline.library.ExportMessage;
import dev.praline.object.DynamicObject;
import dev.praline.object.DynamicObject.ContainsKeyNode;
import dev.praline.object.DynamicObject.GetKeyArrayNode;
import dev.praline.object.DynamicObject.GetNode;
import dev.praline.object.DynamicObject.PutNode;
import dev.praline.object.DynamicObject.RemoveKeyNode;
import dev.praline.object.Shape;
import java.util.stream.Stream;

/** What {@code new()} makes. The constructor only stores, so compiled code need not allocate a short-lived one. */
@ExportLibrary(InteropLibrary.class)
public final class SlObject extends DynamicObject implements IdentityObject {
    public SlObject(Shape emptyShape) {
        super(emptyShape);
    }

    @ExportMessage
    boolean hasMembers() {
        return true;
    }

    @ExportMessage
    @Boundary
    Object getMembers(boolean includeInternal) {
        return ReadOnlyArray.of(Stream.of(GetKeyArrayNode.getUncached().execute(this))
                .map(Object::toString)
                .toArray());
    }

    @ExportMessage(name = "isMemberReadable")
    @ExportMessage(name = "isMemberModifiable")
    @ExportMessage(name = "isMemberRemovable")
    boolean hasMember(String name, @Cached KeyNode key, @Cached ContainsKeyNode contains) {
        return contains.execute(this, key.execute(name));
    }

    @ExportMessage
    boolean isMemberInsertable(String name, @CachedLibrary("this") InteropLibrary self) {
        return !self.isMemberReadable(this, name);
    }

    @ExportMessage
    Object readMember(String name, @Cached KeyNode key, @Cached GetNode get) throws UnknownIdentifierException {
        Object value = get.executeOrNull(this, key.execute(name));
        if (value == null) {
            throw UnknownIdentifierException.create(name);
        }
        return value;
    }

    @ExportMessage
    void writeMember(String name, Object value, @Cached KeyNode key, @Cached SlForeign foreign, @Cached PutNode put) {
        put.execute(this, key.execute(name), foreign.importValue(value));
    }

    @ExportMessage
    void removeMember(String name) throws UnknownIdentifierException {
        if (!RemoveKeyNode.getUncached().execute(this, Strings.toKey(name))) {
            throw UnknownIdentifierException.create(name);
        }
    }

    @ExportMessage
    boolean isMemberInvocable(
            String name, @Cached KeyNode key, @Cached GetNode get, @CachedLibrary(limit = "3") InteropLibrary values) {
        return values.isExecutable(get.execute(this, key.execute(name), SlNull.INSTANCE));
    }

    @ExportMessage
    Object invokeMember(
            String name,
            Object[] arguments,
            @CachedLibrary("this") InteropLibrary self,
            @CachedLibrary(limit = "3") InteropLibrary callees)
            throws UnknownIdentifierException, UnsupportedMessageException, ArityException, UnsupportedTypeException {
        return callees.execute(self.readMember(this, name), arguments);
    }

    @ExportMessage
    boolean hasMetaObject() {
        return true;
    }

    @ExportMessage
    Object getMetaObject() {
        return SlType.OBJECT;
    }

    @Override
    public String toString() {
        return "Object";
    }
}
