package dev.praline.tools.debug;

import dev.praline.frame.Frame;
import dev.praline.frame.Local;
import dev.praline.interop.InteropException;
import dev.praline.interop.InteropLibrary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that the client can expand: a scope or an object. */
sealed interface Container {
    /** A name with its value, or with null if reading it would run code. */
    record Entry(String name, @Nullable Object value) {}

    /** The entries with names. */
    List<Entry> named() throws InteropException;

    void assign(String name, Object value) throws InteropException;

    /** The local variables of a call. Those that have no value yet are left out. */
    record Locals(List<Local> locals, Frame frame) implements Container {
        @Override
        public List<Entry> named() {
            return locals.stream()
                    .map(local -> new Entry(local.getName(), local.read(frame)))
                    .filter(entry -> entry.value != null)
                    .toList();
        }

        @Override
        public void assign(String name, Object value) {
            locals.stream()
                    .filter(local -> local.getName().equals(name))
                    .findFirst()
                    .orElseThrow(() -> Refusal.of("There is no variable " + name))
                    .write(frame, value);
        }
    }

    /** The members and elements of a guest value. An element is named like {@code [0]}. */
    record Parts(Object whole) implements Container {
        /** The most members, and the most elements, in one response. */
        private static final int LIMIT = 10_000;

        private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

        boolean exist() {
            return !INTEROP.isString(whole) && (INTEROP.hasMembers(whole) || INTEROP.hasArrayElements(whole));
        }

        int elementCount() throws InteropException {
            return INTEROP.hasArrayElements(whole) ? (int) Math.min(INTEROP.getArraySize(whole), Integer.MAX_VALUE) : 0;
        }

        List<Entry> elements(int start, int count) throws InteropException {
            List<Entry> entries = new ArrayList<>();
            long end = Math.min(elementCount(), (long) start + (count == 0 ? LIMIT : Math.min(count, LIMIT)));
            for (long index = start; index < end; index++) {
                if (INTEROP.isArrayElementReadable(whole, index)) {
                    entries.add(new Entry("[" + index + "]", INTEROP.readArrayElement(whole, index)));
                }
            }
            return entries;
        }

        @Override
        public List<Entry> named() throws InteropException {
            List<Entry> entries = new ArrayList<>();
            if (INTEROP.hasMembers(whole)) {
                Object names = INTEROP.getMembers(whole);
                long count = Math.min(INTEROP.getArraySize(names), LIMIT);
                for (long index = 0; index < count; index++) {
                    String name = INTEROP.asString(INTEROP.readArrayElement(names, index));
                    if (INTEROP.isMemberReadable(whole, name)) {
                        boolean safe = !INTEROP.hasMemberReadSideEffects(whole, name);
                        entries.add(new Entry(name, safe ? INTEROP.readMember(whole, name) : null));
                    }
                }
            }
            return entries;
        }

        @Override
        public void assign(String name, Object value) throws InteropException {
            if (INTEROP.hasArrayElements(whole) && name.matches("\\[\\d{1,10}]")) {
                INTEROP.writeArrayElement(whole, Long.parseLong(name.substring(1, name.length() - 1)), value);
            } else if (INTEROP.isMemberModifiable(whole, name)) {
                INTEROP.writeMember(whole, name, value);
            } else {
                throw Refusal.of(name + " cannot be assigned");
            }
        }
    }
}
