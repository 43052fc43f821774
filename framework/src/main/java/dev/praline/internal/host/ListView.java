package dev.praline.internal.host;

import java.util.AbstractList;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The elements of a guest array, as a list. Only its end can grow. */
final class ListView extends AbstractList<@Nullable Object> implements RandomAccess, Views.View {
    private final GuestValue array;
    private final JavaType element;

    ListView(GuestValue array, JavaType element) {
        this.array = array;
        this.element = element;
    }

    @Override
    public GuestValue value() {
        return array;
    }

    @Override
    public int size() {
        return (int) Math.min(array.getArraySize(), Integer.MAX_VALUE);
    }

    @Override
    public @Nullable Object get(int index) {
        return array.getArrayElement(index).as(element);
    }

    @Override
    public @Nullable Object set(int index, @Nullable Object value) {
        Object old = get(index);
        array.setArrayElement(index, value);
        return old;
    }

    @Override
    public void add(int index, @Nullable Object value) {
        if (index != size()) {
            throw new UnsupportedOperationException("A guest array grows only at its end");
        }
        array.setArrayElement(index, value);
    }

    @Override
    public @Nullable Object remove(int index) {
        Object old = get(index);
        array.removeArrayElement(index);
        return old;
    }
}
