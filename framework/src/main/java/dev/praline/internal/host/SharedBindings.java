package dev.praline.internal.host;

import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropExports;
import dev.praline.interop.ReadOnlyArray;
import dev.praline.interop.StatelessExports;
import dev.praline.interop.UnknownIdentifierException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The names that the embedder and all the languages of a context share. */
final class SharedBindings implements GuestObject {
    static {
        InteropExports.register(new Exports());
    }

    private final Map<String, Object> values = new ConcurrentHashMap<>();

    @Override
    public String toString() {
        return "polyglot bindings";
    }

    private static final class Exports extends StatelessExports {
        Exports() {
            super(SharedBindings.class);
        }

        private static Map<String, Object> valuesOf(Object receiver) {
            return ((SharedBindings) receiver).values;
        }

        @Override
        public boolean hasMembers(Object receiver) {
            return true;
        }

        @Override
        public Object getMembers(Object receiver, boolean includeInternal) {
            return ReadOnlyArray.of(valuesOf(receiver).keySet().toArray());
        }

        @Override
        public boolean isMemberReadable(Object receiver, String member) {
            return valuesOf(receiver).containsKey(member);
        }

        @Override
        public Object readMember(Object receiver, String member) throws UnknownIdentifierException {
            Object value = valuesOf(receiver).get(member);
            if (value == null) {
                throw UnknownIdentifierException.create(member);
            }
            return value;
        }

        @Override
        public boolean isMemberModifiable(Object receiver, String member) {
            return isMemberReadable(receiver, member);
        }

        @Override
        public boolean isMemberInsertable(Object receiver, String member) {
            return !isMemberReadable(receiver, member);
        }

        @Override
        public void writeMember(Object receiver, String member, Object value) {
            valuesOf(receiver).put(member, value);
        }

        @Override
        public boolean isMemberRemovable(Object receiver, String member) {
            return isMemberReadable(receiver, member);
        }

        @Override
        public void removeMember(Object receiver, String member) throws UnknownIdentifierException {
            if (valuesOf(receiver).remove(member) == null) {
                throw UnknownIdentifierException.create(member);
            }
        }
    }
}
