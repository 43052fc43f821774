package dev.praline.polyglot.sdk;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.InvalidArrayIndexException;
import dev.praline.interop.ReadOnlyArray;
import dev.praline.interop.StatelessExports;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.utilities.TriState;
import java.util.function.Function;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Calls, members and elements of an {@link SdkValue}. What the SDK throws is a Java exception to the guest. */
final class SdkExports extends StatelessExports {
    SdkExports() {
        super(SdkValue.class);
    }

    private static <T> T ask(Object receiver, Function<Value, T> question) {
        SdkValue wrapper = (SdkValue) receiver;
        try {
            return question.apply(wrapper.value());
        } catch (RuntimeException thrown) {
            throw wrapper.host().failure(thrown, null);
        }
    }

    private static Object fetch(Object receiver, Function<Value, Value> question) {
        return ((SdkValue) receiver).host().asGuestValue(ask(receiver, question));
    }

    private static @Nullable Object[] toJava(Object receiver, Object... values) {
        @Nullable Object[] converted = new Object[values.length];
        for (int i = 0; i < values.length; i++) {
            converted[i] = values[i] instanceof SdkValue wrapper
                    ? wrapper.value()
                    : ((SdkValue) receiver).host().toJava(values[i]);
        }
        return converted;
    }

    private static void require(boolean supported) throws UnsupportedMessageException {
        if (!supported) {
            throw UnsupportedMessageException.create();
        }
    }

    @Override
    @Boundary
    public boolean isExecutable(Object receiver) {
        return ask(receiver, Value::canExecute);
    }

    @Override
    @Boundary
    public Object execute(Object receiver, Object... arguments) throws UnsupportedMessageException {
        require(isExecutable(receiver));
        return fetch(receiver, value -> value.execute(toJava(receiver, arguments)));
    }

    @Override
    @Boundary
    public boolean isInstantiable(Object receiver) {
        return ask(receiver, Value::canInstantiate);
    }

    @Override
    @Boundary
    public Object instantiate(Object receiver, Object... arguments) throws UnsupportedMessageException {
        require(isInstantiable(receiver));
        return fetch(receiver, value -> value.newInstance(toJava(receiver, arguments)));
    }

    @Override
    @Boundary
    public boolean hasMembers(Object receiver) {
        return ask(receiver, Value::hasMembers);
    }

    @Override
    @Boundary
    public Object getMembers(Object receiver, boolean includeInternal) throws UnsupportedMessageException {
        require(hasMembers(receiver));
        return ask(receiver, value -> ReadOnlyArray.of(value.getMemberKeys().toArray()));
    }

    @Override
    @Boundary
    public boolean isMemberReadable(Object receiver, String member) {
        return ask(receiver, value -> value.hasMember(member));
    }

    @Override
    @Boundary
    public Object readMember(Object receiver, String member)
            throws UnsupportedMessageException, UnknownIdentifierException {
        require(hasMembers(receiver));
        if (!isMemberReadable(receiver, member)) {
            throw UnknownIdentifierException.create(member);
        }
        return fetch(receiver, value -> value.getMember(member));
    }

    @Override
    @Boundary
    public boolean isMemberModifiable(Object receiver, String member) {
        return ask(receiver, value -> value.hasMember(member));
    }

    @Override
    @Boundary
    public boolean isMemberInsertable(Object receiver, String member) {
        return ask(receiver, value -> value.hasMembers() && !value.hasMember(member));
    }

    @Override
    @Boundary
    public void writeMember(Object receiver, String member, Object stored) throws UnsupportedMessageException {
        require(hasMembers(receiver));
        ask(receiver, value -> {
            value.putMember(member, toJava(receiver, stored)[0]);
            return true;
        });
    }

    @Override
    @Boundary
    public boolean isMemberInvocable(Object receiver, String member) {
        return ask(receiver, value -> value.canInvokeMember(member));
    }

    @Override
    @Boundary
    public Object invokeMember(Object receiver, String member, Object... arguments)
            throws UnsupportedMessageException, UnknownIdentifierException {
        require(hasMembers(receiver));
        if (!isMemberInvocable(receiver, member)) {
            throw UnknownIdentifierException.create(member);
        }
        return fetch(receiver, value -> value.invokeMember(member, toJava(receiver, arguments)));
    }

    @Override
    @Boundary
    public boolean hasArrayElements(Object receiver) {
        return ask(receiver, Value::hasArrayElements);
    }

    @Override
    @Boundary
    public long getArraySize(Object receiver) throws UnsupportedMessageException {
        require(hasArrayElements(receiver));
        return ask(receiver, Value::getArraySize);
    }

    @Override
    @Boundary
    public boolean isArrayElementReadable(Object receiver, long index) {
        return ask(receiver, value -> value.hasArrayElements() && index >= 0 && index < value.getArraySize());
    }

    @Override
    @Boundary
    public Object readArrayElement(Object receiver, long index)
            throws UnsupportedMessageException, InvalidArrayIndexException {
        require(hasArrayElements(receiver));
        if (!isArrayElementReadable(receiver, index)) {
            throw InvalidArrayIndexException.create(index);
        }
        return fetch(receiver, value -> value.getArrayElement(index));
    }

    @Override
    @Boundary
    protected TriState isIdenticalOrUndefined(Object receiver, Object other) {
        return other instanceof SdkValue ? TriState.valueOf(receiver.equals(other)) : TriState.UNDEFINED;
    }

    @Override
    @Boundary
    public int identityHashCode(Object receiver) {
        return receiver.hashCode();
    }
}
