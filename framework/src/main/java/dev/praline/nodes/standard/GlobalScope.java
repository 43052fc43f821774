package dev.praline.nodes.standard;

import dev.praline.interop.ArityException;
import dev.praline.interop.IdentityObject;
import dev.praline.interop.InteropExports;
import dev.praline.interop.ReadOnlyArray;
import dev.praline.interop.StatelessExports;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import org.jspecify.annotations.Nullable;

/** A language's {@link Globals} as the scope that {@code Language.getScope} returns. Writing a member defines it. */
public final class GlobalScope implements IdentityObject {
    static {
        InteropExports.register(new Exports());
    }

    private final Globals globals;
    private final ImportNode importer;

    /** @param importer an uncached one, for the values that are written */
    public GlobalScope(Globals globals, ImportNode importer) {
        this.globals = globals;
        this.importer = importer;
    }

    @Override
    public String toString() {
        return "global";
    }

    private static final class Exports extends StatelessExports {
        Exports() {
            super(GlobalScope.class);
        }

        private static @Nullable Object find(Object receiver, String member) {
            return ((GlobalScope) receiver).globals.get(member);
        }

        @Override
        public boolean isScope(Object receiver) {
            return true;
        }

        @Override
        public boolean hasMembers(Object receiver) {
            return true;
        }

        @Override
        public Object getMembers(Object receiver, boolean includeInternal) {
            return ReadOnlyArray.of(((GlobalScope) receiver).globals.names().toArray());
        }

        @Override
        public boolean isMemberReadable(Object receiver, String member) {
            return find(receiver, member) != null;
        }

        @Override
        public Object readMember(Object receiver, String member) throws UnknownIdentifierException {
            Object value = find(receiver, member);
            if (value == null) {
                throw UnknownIdentifierException.create(member);
            }
            return value;
        }

        @Override
        public boolean isMemberModifiable(Object receiver, String member) {
            return find(receiver, member) != null;
        }

        @Override
        public boolean isMemberInsertable(Object receiver, String member) {
            return find(receiver, member) == null;
        }

        @Override
        public void writeMember(Object receiver, String member, Object value) {
            GlobalScope scope = (GlobalScope) receiver;
            scope.globals.set(member, scope.importer.importValue(value));
        }

        @Override
        public boolean isMemberInvocable(Object receiver, String member) {
            Object value = find(receiver, member);
            return value != null && getUncached().isExecutable(value);
        }

        @Override
        public Object invokeMember(Object receiver, String member, Object... arguments)
                throws UnsupportedMessageException, ArityException, UnknownIdentifierException,
                        UnsupportedTypeException {
            return getUncached().execute(readMember(receiver, member), arguments);
        }
    }
}
