package dev.praline.internal.host;

import dev.praline.interop.InvalidArrayIndexException;
import dev.praline.interop.StopIterationException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The messages for the elements of Java's arrays, lists, iterables and iterators. */
abstract class ElementExports extends MemberExports {
    @Child
    private ToGuestNode toGuest;

    ElementExports(boolean cached) {
        super(cached);
        this.toGuest = ToGuestNode.create(cached);
    }

    final Object toGuest(Object receiver, @Nullable Object value) {
        return toGuest.execute(typeOf(receiver).host, value);
    }

    final RuntimeException failure(Object receiver, RuntimeException thrown) {
        return typeOf(receiver).host.failure(thrown, this);
    }

    @Override
    public final boolean hasArrayElements(Object receiver) {
        HostType type = typeOf(receiver);
        return type.isArray || type.isList;
    }

    @Override
    public final long getArraySize(Object receiver) throws UnsupportedMessageException {
        require(hasArrayElements(receiver));
        return size(receiver);
    }

    private int size(Object receiver) {
        HostType type = typeOf(receiver);
        if (type.isArray) {
            return JavaArrays.length(objectOf(receiver), type.javaClass);
        }
        try {
            return ((List<?>) objectOf(receiver)).size();
        } catch (RuntimeException thrown) {
            throw failure(receiver, thrown);
        }
    }

    @Override
    public final boolean isArrayElementReadable(Object receiver, long index) {
        return hasArrayElements(receiver) && index >= 0 && index < size(receiver);
    }

    private int checked(Object receiver, long index) throws UnsupportedMessageException, InvalidArrayIndexException {
        if (index >= getArraySize(receiver) || index < 0) {
            throw InvalidArrayIndexException.create(index);
        }
        return (int) index;
    }

    @Override
    public final Object readArrayElement(Object receiver, long index)
            throws UnsupportedMessageException, InvalidArrayIndexException {
        int position = checked(receiver, index);
        HostType type = typeOf(receiver);
        if (type.isArray) {
            return toGuest(receiver, JavaArrays.get(objectOf(receiver), type.javaClass, position));
        }
        Object element;
        try {
            element = ((List<?>) objectOf(receiver)).get(position);
        } catch (RuntimeException thrown) {
            throw failure(receiver, thrown);
        }
        return toGuest(receiver, element);
    }

    @Override
    public final boolean isArrayElementModifiable(Object receiver, long index) {
        return isArrayElementReadable(receiver, index);
    }

    /** Writing just past the end of a list adds to it. */
    @Override
    public final boolean isArrayElementInsertable(Object receiver, long index) {
        return typeOf(receiver).isList && index == size(receiver);
    }

    @Override
    public final void writeArrayElement(Object receiver, long index, Object value)
            throws UnsupportedMessageException, UnsupportedTypeException, InvalidArrayIndexException {
        HostType type = typeOf(receiver);
        if (type.elementAdder != null && index == size(receiver)) {
            access(type.elementAdder, receiver, (int) index, value);
        } else if (type.elementSetter != null) {
            access(type.elementSetter, receiver, checked(receiver, index), value);
        } else {
            throw UnsupportedMessageException.create();
        }
    }

    @Override
    public final boolean isArrayElementRemovable(Object receiver, long index) {
        return typeOf(receiver).isList && isArrayElementReadable(receiver, index);
    }

    @Override
    public final void removeArrayElement(Object receiver, long index)
            throws UnsupportedMessageException, InvalidArrayIndexException {
        require(typeOf(receiver).isList);
        int position = checked(receiver, index);
        try {
            ((List<?>) objectOf(receiver)).remove(position);
        } catch (RuntimeException thrown) {
            throw failure(receiver, thrown);
        }
    }

    @Override
    public final boolean hasIterator(Object receiver) {
        HostType type = typeOf(receiver);
        return type.isIterable || type.isArray;
    }

    @Override
    public final Object getIterator(Object receiver) throws UnsupportedMessageException {
        if (!typeOf(receiver).isIterable) {
            return super.getIterator(receiver);
        }
        try {
            return toGuest(receiver, ((Iterable<?>) objectOf(receiver)).iterator());
        } catch (RuntimeException thrown) {
            throw failure(receiver, thrown);
        }
    }

    @Override
    public final boolean isIterator(Object receiver) {
        return typeOf(receiver).isIterator;
    }

    @Override
    public final boolean hasIteratorNextElement(Object receiver) throws UnsupportedMessageException {
        require(isIterator(receiver));
        try {
            return ((Iterator<?>) objectOf(receiver)).hasNext();
        } catch (RuntimeException thrown) {
            throw failure(receiver, thrown);
        }
    }

    @Override
    public final Object getIteratorNextElement(Object receiver)
            throws UnsupportedMessageException, StopIterationException {
        if (!hasIteratorNextElement(receiver)) {
            throw StopIterationException.create();
        }
        Object element;
        try {
            element = ((Iterator<?>) objectOf(receiver)).next();
        } catch (RuntimeException thrown) {
            throw failure(receiver, thrown);
        }
        return toGuest(receiver, element);
    }
}
