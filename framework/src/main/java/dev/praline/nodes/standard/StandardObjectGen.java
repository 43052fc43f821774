package dev.praline.nodes.standard;

import dev.praline.CompilerDirectives;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.CompilerDirectives.CompilationFinal;
import dev.praline.interop.ArityException;
import dev.praline.interop.GuestObject;
import dev.praline.interop.InteropExports;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.ReadOnlyArray;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.interop.UnsupportedTypeException;
import dev.praline.object.DynamicObject;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The exports of {@link StandardObject}. They have the name that the processor would give them, so that the generated
 * exports of a subclass extend them. A site caches one member name, as most sites have no more.
 */
public class StandardObjectGen extends InteropExports {
    private static final int CALLEE_CLASSES = 3;

    static {
        register(new StandardObjectGen(StandardObject.class, false));
    }

    @Child
    private @Nullable MemberNode member;

    @CompilationFinal
    private boolean namesVary;

    @Child
    private InteropLibrary values;

    protected StandardObjectGen(Class<?> receiverClass, boolean cached) {
        super(receiverClass, cached);
        this.namesVary = !cached;
        this.values = cached ? getFactory().createDispatched(CALLEE_CLASSES) : getUncached();
    }

    @Override
    protected InteropExports create(Class<?> receiverClass, boolean cached) {
        return new StandardObjectGen(receiverClass, cached);
    }

    private StandardObject cast(Object receiver) {
        return (StandardObject) Objects.requireNonNull(CompilerDirectives.castExact(receiver, receiverClass()));
    }

    private MemberNode member(StandardObject object, String name) {
        if (!namesVary) {
            MemberNode known = member;
            if (known != null && known.isFor(name)) {
                return known;
            }
            CompilerDirectives.transferToInterpreterAndInvalidate();
            if (known == null) {
                known = insert(MemberNode.create(object, name));
                member = known;
                return known;
            }
            namesVary = true;
        }
        return MemberNode.uncached(object, name);
    }

    private @Nullable Object find(Object receiver, String name) {
        StandardObject object = cast(receiver);
        return member(object, name).read(object);
    }

    @Override
    public boolean hasMembers(Object receiver) {
        return true;
    }

    @Boundary
    @Override
    public Object getMembers(Object receiver, boolean includeInternal) throws UnsupportedMessageException {
        Set<String> names = new LinkedHashSet<>();
        for (Object key : DynamicObject.GetKeyArrayNode.getUncached().execute(cast(receiver))) {
            names.add(key.toString());
        }
        for (ClassTable<?> type = cast(receiver).classTable(); type != null; type = type.superclass()) {
            names.addAll(new TreeSet<>(type.methods().keySet()));
        }
        return ReadOnlyArray.of(names.toArray());
    }

    @Override
    public boolean isMemberReadable(Object receiver, String name) {
        return find(receiver, name) != null;
    }

    @Override
    public Object readMember(Object receiver, String name)
            throws UnsupportedMessageException, UnknownIdentifierException {
        Object value = find(receiver, name);
        if (value == null) {
            throw UnknownIdentifierException.create(name);
        }
        return value;
    }

    @Override
    public boolean isMemberModifiable(Object receiver, String name) {
        return find(receiver, name) != null;
    }

    @Override
    public boolean isMemberInsertable(Object receiver, String name) {
        return find(receiver, name) == null;
    }

    @Override
    public void writeMember(Object receiver, String name, Object value)
            throws UnsupportedMessageException, UnknownIdentifierException, UnsupportedTypeException {
        StandardObject object = cast(receiver);
        member(object, name).write(object, value);
    }

    @Override
    public boolean isMemberRemovable(Object receiver, String name) {
        StandardObject object = cast(receiver);
        return DynamicObject.ContainsKeyNode.getUncached().execute(object, object.toKey(name));
    }

    @Override
    public void removeMember(Object receiver, String name)
            throws UnsupportedMessageException, UnknownIdentifierException {
        StandardObject object = cast(receiver);
        if (!DynamicObject.RemoveKeyNode.getUncached().execute(object, object.toKey(name))) {
            throw UnknownIdentifierException.create(name);
        }
    }

    @Override
    public boolean isMemberInvocable(Object receiver, String name) {
        Object value = find(receiver, name);
        return value != null && values.isExecutable(value);
    }

    @Override
    public Object invokeMember(Object receiver, String name, Object... arguments)
            throws UnsupportedMessageException, ArityException, UnknownIdentifierException, UnsupportedTypeException {
        return values.execute(readMember(receiver, name), arguments);
    }

    @Override
    public boolean hasMetaObject(Object receiver) {
        return cast(receiver).getShape().getDynamicType() instanceof GuestObject type
                && getUncached().isMetaObject(type);
    }

    @Override
    public Object getMetaObject(Object receiver) throws UnsupportedMessageException {
        if (!hasMetaObject(receiver)) {
            throw UnsupportedMessageException.create();
        }
        return Objects.requireNonNull(cast(receiver).getShape().getDynamicType());
    }
}
