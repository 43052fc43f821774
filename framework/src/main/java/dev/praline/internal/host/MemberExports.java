package dev.praline.internal.host;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.ArityException;
import dev.praline.interop.InteropExports;
import dev.praline.interop.ReadOnlyArray;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import dev.praline.profiles.ValueProfile;
import org.jspecify.annotations.Nullable;

/** The messages that call a Java object, or use its members. */
abstract class MemberExports extends InteropExports {
    private static final Object[] NO_ARGUMENTS = {};

    @Child
    private JavaCallNode call;

    @Child
    private MemberLookupNode lookup;

    private final ValueProfile types;

    MemberExports(boolean cached) {
        super(HostObject.class, cached);
        this.call = JavaCallNode.create(cached);
        this.lookup = MemberLookupNode.create(cached);
        this.types = cached ? ValueProfile.createIdentityProfile() : ValueProfile.getUncached();
    }

    /** A constant in compiled code, while the site meets one class. */
    final HostType typeOf(Object receiver) {
        return types.profile(((HostObject) receiver).type);
    }

    static Object objectOf(Object receiver) {
        return ((HostObject) receiver).object;
    }

    static void require(boolean supported) throws UnsupportedMessageException {
        if (!supported) {
            throw UnsupportedMessageException.create();
        }
    }

    private HostType.HostMember member(Object receiver, String name) {
        return lookup.execute(typeOf(receiver), name);
    }

    private Object call(@Nullable Overloads overloads, Object receiver, Object[] arguments)
            throws UnsupportedMessageException, ArityException, UnsupportedTypeException {
        if (overloads == null) {
            throw UnsupportedMessageException.create();
        }
        return call.call(overloads, objectOf(receiver), arguments);
    }

    /** For an operation that takes just as many arguments as are given. */
    final Object access(Overloads accessor, Object receiver, Object... arguments) throws UnsupportedTypeException {
        try {
            return call.call(accessor, objectOf(receiver), arguments);
        } catch (ArityException e) {
            throw CompilerDirectives.shouldNotReachHere(e);
        }
    }

    @Override
    public final boolean isExecutable(Object receiver) {
        return typeOf(receiver).function != null;
    }

    @Override
    public final Object execute(Object receiver, Object... arguments)
            throws UnsupportedTypeException, ArityException, UnsupportedMessageException {
        return call(typeOf(receiver).function, receiver, arguments);
    }

    @Override
    public final boolean isInstantiable(Object receiver) {
        return typeOf(receiver).constructors != null;
    }

    @Override
    public final Object instantiate(Object receiver, Object... arguments)
            throws UnsupportedTypeException, ArityException, UnsupportedMessageException {
        return call(typeOf(receiver).constructors, receiver, arguments);
    }

    @Override
    public final boolean hasMembers(Object receiver) {
        return true;
    }

    @Override
    public final Object getMembers(Object receiver, boolean includeInternal) {
        return ReadOnlyArray.of(typeOf(receiver).memberNames());
    }

    @Override
    public final boolean isMemberReadable(Object receiver, String name) {
        return member(receiver, name).isReadable();
    }

    /** A field wins over methods of the same name, which can still be invoked. */
    @Override
    public final Object readMember(Object receiver, String name) throws UnknownIdentifierException {
        HostType.HostMember member = member(receiver, name);
        Overloads getter = member.getter();
        Overloads methods = member.methods();
        if (getter != null) {
            try {
                return access(getter, receiver, NO_ARGUMENTS);
            } catch (UnsupportedTypeException e) {
                throw CompilerDirectives.shouldNotReachHere(e);
            }
        } else if (methods != null) {
            return new HostMethod(objectOf(receiver), methods);
        }
        throw UnknownIdentifierException.create(name);
    }

    @Override
    public final boolean isMemberModifiable(Object receiver, String name) {
        return member(receiver, name).setter() != null;
    }

    @Override
    public final void writeMember(Object receiver, String name, Object value)
            throws UnknownIdentifierException, UnsupportedTypeException {
        Overloads setter = member(receiver, name).setter();
        if (setter == null) {
            throw UnknownIdentifierException.create(name);
        }
        access(setter, receiver, value);
    }

    @Override
    public final boolean isMemberInvocable(Object receiver, String name) {
        HostType.HostMember member = member(receiver, name);
        return member.methods() != null || (member.getter() != null && functionIn(receiver, name) != null);
    }

    @Override
    public final Object invokeMember(Object receiver, String name, Object... arguments)
            throws UnsupportedMessageException, ArityException, UnknownIdentifierException, UnsupportedTypeException {
        HostType.HostMember member = member(receiver, name);
        if (member.methods() != null) {
            return call(member.methods(), receiver, arguments);
        }
        Object function = member.getter() == null ? null : functionIn(receiver, name);
        if (function == null) {
            throw UnknownIdentifierException.create(name);
        }
        return getUncached().execute(function, arguments);
    }

    /** The value of a field, if it can be called. */
    @Boundary
    private static @Nullable Object functionIn(Object receiver, String field) {
        try {
            Object value = getUncached().readMember(receiver, field);
            return getUncached().isExecutable(value) ? value : null;
        } catch (UnsupportedMessageException | UnknownIdentifierException e) {
            return null;
        }
    }
}
