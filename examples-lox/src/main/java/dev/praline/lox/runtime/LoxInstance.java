package dev.praline.lox.runtime;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.dsl.Cached;
import dev.praline.dsl.Specialization;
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
import dev.praline.object.DynamicObject.GetKeyArrayNode;
import dev.praline.object.DynamicObject.GetNode;
import dev.praline.object.DynamicObject.PutNode;
import dev.praline.object.Shape;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object. Its class is the dynamic type of its shape, and its members are its fields and methods. */
@ExportLibrary(InteropLibrary.class)
public final class LoxInstance extends DynamicObject implements IdentityObject {
    public LoxInstance(Shape emptyShape) {
        super(emptyShape);
    }

    @ExportMessage(name = "hasMetaObject")
    @ExportMessage
    boolean hasMembers() {
        return true;
    }

    @ExportMessage
    LoxClass getMetaObject() {
        return (LoxClass) Objects.requireNonNull(getShape().getDynamicType());
    }

    @ExportMessage
    @Boundary
    Object getMembers(boolean includeInternal) {
        Stream<Object> fields = Stream.of(GetKeyArrayNode.getUncached().execute(this));
        return ReadOnlyArray.of(
                Stream.concat(fields, getMetaObject().methodNames().sorted())
                        .distinct()
                        .toArray());
    }

    @ExportMessage(name = "isMemberModifiable")
    @ExportMessage
    boolean isMemberReadable(String name) {
        return find(name) != null;
    }

    @ExportMessage
    boolean isMemberInsertable(String name) {
        return find(name) == null;
    }

    @ExportMessage
    boolean isMemberInvocable(String name) {
        Object member = find(name);
        return member != null && InteropLibrary.getUncached().isExecutable(member);
    }

    @ExportMessage
    static final class ReadMember {
        @Specialization(guards = "name == known")
        static Object cached(
                LoxInstance self,
                String name,
                @Cached("name") String known,
                @Cached GetNode field,
                @Cached("new(name)") MethodCache methods)
                throws UnknownIdentifierException {
            Object value = field.executeOrNull(self, known);
            return present(value == null ? self.bind(methods.forObject(self)) : value, known);
        }

        @Specialization(replaces = "cached")
        static Object any(LoxInstance self, String name) throws UnknownIdentifierException {
            return present(self.find(name), name);
        }

        private static Object present(@Nullable Object member, String name) throws UnknownIdentifierException {
            if (member == null) {
                throw UnknownIdentifierException.create(name);
            }
            return member;
        }
    }

    @ExportMessage
    Object invokeMember(String name, Object[] arguments, @CachedLibrary(limit = "3") InteropLibrary values)
            throws UnknownIdentifierException, UnsupportedMessageException, ArityException, UnsupportedTypeException {
        return values.execute(values.readMember(this, name), arguments);
    }

    @Boundary
    private @Nullable Object find(String name) {
        Object value = GetNode.getUncached().executeOrNull(this, name);
        return value == null ? bind(getMetaObject().findMethod(name)) : value;
    }

    private @Nullable BoundMethod bind(@Nullable LoxFunction method) {
        return method == null ? null : new BoundMethod(method, this);
    }

    @ExportMessage
    void writeMember(String name, Object value, @Cached Foreign foreign, @Cached PutNode field) {
        field.execute(this, name, foreign.importValue(value));
    }

    @Override
    public String toString() {
        return getMetaObject() + " instance";
    }
}
