package dev.praline.internal.host;

import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropExports;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.strings.GuestString;
import dev.praline.utilities.TriState;

/** All the messages of a Java object. It adds those of types and identity. */
final class HostObjectExports extends MapExports {
    HostObjectExports(boolean cached) {
        super(cached);
    }

    @Override
    protected InteropExports create(Class<?> receiverClass, boolean cached) {
        return new HostObjectExports(cached);
    }

    @Override
    public boolean hasMetaObject(Object receiver) {
        return true;
    }

    /** The {@code Class} as an ordinary object, so it leads to no constructor or static member. */
    @Override
    public Object getMetaObject(Object receiver) {
        return typeOf(receiver).host.asGuestValue(objectOf(receiver).getClass());
    }

    @Override
    public boolean isMetaObject(Object receiver) {
        return objectOf(receiver) instanceof Class;
    }

    private Class<?> classOf(Object receiver) throws UnsupportedMessageException {
        require(isMetaObject(receiver));
        return (Class<?>) objectOf(receiver);
    }

    @Override
    public Object getMetaQualifiedName(Object receiver) throws UnsupportedMessageException {
        return classOf(receiver).getTypeName();
    }

    @Override
    public Object getMetaSimpleName(Object receiver) throws UnsupportedMessageException {
        return classOf(receiver).getSimpleName();
    }

    @Override
    public boolean isMetaInstance(Object receiver, Object instance) throws UnsupportedMessageException {
        Class<?> type = classOf(receiver);
        if (instance instanceof HostObject wrapper) {
            return type.isInstance(wrapper.object);
        }
        return instance instanceof GuestString
                ? type.isAssignableFrom(String.class)
                : !(instance instanceof GuestObject) && type.isInstance(instance);
    }

    @Override
    protected TriState isIdenticalOrUndefined(Object receiver, Object other) {
        return other instanceof HostObject wrapper
                ? TriState.valueOf(wrapper.object == objectOf(receiver))
                : TriState.UNDEFINED;
    }

    @Override
    public int identityHashCode(Object receiver) {
        return System.identityHashCode(objectOf(receiver));
    }

    @Override
    public Object toDisplayString(Object receiver, boolean allowSideEffects) {
        return allowSideEffects || isMetaObject(receiver)
                ? receiver.toString()
                : typeOf(receiver).javaClass.getTypeName();
    }
}
