package dev.praline.internal.host;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.InvalidArrayIndexException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Makes the Java objects that stand for guest ones. All but arrays are live, and go back as the guest object. */
final class Views {
    /** A Java object that stands for a guest one. */
    interface View {
        GuestValue value();
    }

    private Views() {}

    @Boundary
    static Object create(Conversion conversion, GuestValue value, JavaType type) throws UnsupportedTypeException {
        return switch (conversion) {
            case LIST -> new ListView(value, type.argument(0));
            case ARRAY -> copy(value, type.argument(0));
            case MAP -> new MapView(value, type.argument(0), type.argument(1));
            case ITERABLE -> new IterableView(value, type.argument(0));
            case ITERATOR -> new IteratorView(value, type.argument(0));
            case FUNCTION, INTERFACE -> InterfaceView.implement(value, type, conversion == Conversion.FUNCTION);
            default -> value;
        };
    }

    /** Whether objects of this one's class can stand for guest ones, so that the class does not tell how they cross. */
    static boolean mayBeView(Object object) {
        return object instanceof View || object instanceof Proxy;
    }

    /** The value that a Java object is or stands for, or null. */
    static @Nullable GuestValue valueBehind(Object object) {
        Object handler = object instanceof Proxy && Proxy.isProxyClass(object.getClass())
                ? Proxy.getInvocationHandler(object)
                : object;
        return handler instanceof View view ? view.value() : null;
    }

    private static Object copy(GuestValue array, JavaType component) throws UnsupportedTypeException {
        InteropLibrary library = InteropLibrary.getUncached(array.guest);
        try {
            long size = library.getArraySize(array.guest);
            if (size > Integer.MAX_VALUE) {
                throw UnsupportedTypeException.create(new Object[] {array.guest}, "No Java array is that long");
            }
            Object copy = Array.newInstance(component.raw, (int) size);
            for (int i = 0; i < size; i++) {
                Array.set(copy, i, array.context.host().toJava(library.readArrayElement(array.guest, i), component));
            }
            return copy;
        } catch (UnsupportedMessageException | InvalidArrayIndexException e) {
            throw UnsupportedTypeException.create(new Object[] {array.guest}, "The array cannot be read whole", e);
        }
    }

    @Boundary
    static Object toArray(@Nullable Object[] elements, Class<?> component) {
        Object array = Array.newInstance(component, elements.length);
        for (int i = 0; i < elements.length; i++) {
            Array.set(array, i, elements[i]);
        }
        return array;
    }

    private record IterableView(GuestValue value, JavaType element) implements Iterable<@Nullable Object>, View {
        @Override
        public Iterator<@Nullable Object> iterator() {
            return new IteratorView(value.getIterator(), element);
        }
    }

    private record IteratorView(GuestValue value, JavaType element) implements Iterator<@Nullable Object>, View {
        @Override
        public boolean hasNext() {
            return value.hasIteratorNextElement();
        }

        @Override
        public @Nullable Object next() {
            return value.getIteratorNextElement().as(element);
        }
    }
}
