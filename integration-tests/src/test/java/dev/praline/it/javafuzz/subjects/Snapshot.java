package dev.praline.it.javafuzz.subjects;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;

/** Writes values as text that shows which objects are the same. Boxes and strings have no identity here. */
final class Snapshot {
    private final Map<Object, Integer> numbers = new IdentityHashMap<>();
    private final StringBuilder text = new StringBuilder();

    /** The parts of the objects that have been named. Chains get too long to recurse along. */
    private final Deque<Object> unwritten = new ArrayDeque<>();

    void add(Object value) {
        name(value);
        while (!unwritten.isEmpty()) {
            Object parts = unwritten.remove();
            text.append('(');
            for (int i = 0; i < Array.getLength(parts); i++) {
                name(Array.get(parts, i));
            }
            text.append(") ");
        }
    }

    private void name(Object value) {
        if (value == null) {
            text.append("null");
        } else if (!(value instanceof Cell
                || value instanceof Pair
                || value instanceof Throwable
                || value.getClass().isArray())) {
            text.append(value.getClass().getSimpleName()).append(':').append(value);
        } else if (numbers.putIfAbsent(value, numbers.size()) != null) {
            text.append('#').append(numbers.get(value));
        } else {
            text.append(value.getClass().getSimpleName()).append('#').append(numbers.get(value));
            unwritten.add(partsOf(value));
        }
        text.append(' ');
    }

    private static Object partsOf(Object value) {
        if (value instanceof Cell cell) {
            return cell.parts();
        } else if (value instanceof Pair pair) {
            return new Object[] {pair.number(), pair.held()};
        } else if (value instanceof Signal signal) {
            return new Object[] {signal.code, signal.held};
        } else if (value instanceof IllegalStateException || value instanceof Error) {
            return new Object[] {((Throwable) value).getMessage()};
        }
        // The JVM's own messages differ between its interpreter and its compilers.
        return value instanceof Throwable ? new Object[0] : value;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
