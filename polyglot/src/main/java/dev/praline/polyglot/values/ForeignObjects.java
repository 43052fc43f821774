package dev.praline.polyglot.values;

import dev.praline.CompilerDirectives.Boundary;

/** The messages of {@link ForeignExports} for calls, members and scopes. */
abstract class ForeignObjects extends ForeignScalars {
    ForeignObjects(Class<?> receiverClass, boolean cached) {
        super(receiverClass, cached);
    }

    @Override
    @Boundary
    public final boolean isExecutable(Object receiver) {
        return send(receiver, (border, library, target) -> library.isExecutable(target));
    }

    @Override
    @Boundary
    public final Object execute(Object receiver, Object... arguments) {
        return fetch(receiver, (border, library, target) -> library.execute(target, border.outward(arguments)));
    }

    @Override
    @Boundary
    public final boolean hasExecutableName(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasExecutableName(target));
    }

    @Override
    @Boundary
    public final Object getExecutableName(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getExecutableName(target));
    }

    @Override
    @Boundary
    public final boolean isInstantiable(Object receiver) {
        return send(receiver, (border, library, target) -> library.isInstantiable(target));
    }

    @Override
    @Boundary
    public final Object instantiate(Object receiver, Object... arguments) {
        return fetch(receiver, (border, library, target) -> library.instantiate(target, border.outward(arguments)));
    }

    @Override
    @Boundary
    public final boolean hasMembers(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasMembers(target));
    }

    @Override
    @Boundary
    public final Object getMembers(Object receiver, boolean includeInternal) {
        return fetch(receiver, (border, library, target) -> library.getMembers(target, includeInternal));
    }

    @Override
    @Boundary
    public final boolean isMemberReadable(Object receiver, String member) {
        return send(receiver, (border, library, target) -> library.isMemberReadable(target, member));
    }

    @Override
    @Boundary
    public final boolean isMemberModifiable(Object receiver, String member) {
        return send(receiver, (border, library, target) -> library.isMemberModifiable(target, member));
    }

    @Override
    @Boundary
    public final boolean isMemberInsertable(Object receiver, String member) {
        return send(receiver, (border, library, target) -> library.isMemberInsertable(target, member));
    }

    @Override
    @Boundary
    public final boolean isMemberRemovable(Object receiver, String member) {
        return send(receiver, (border, library, target) -> library.isMemberRemovable(target, member));
    }

    @Override
    @Boundary
    public final boolean isMemberInvocable(Object receiver, String member) {
        return send(receiver, (border, library, target) -> library.isMemberInvocable(target, member));
    }

    @Override
    @Boundary
    public final boolean isMemberInternal(Object receiver, String member) {
        return send(receiver, (border, library, target) -> library.isMemberInternal(target, member));
    }

    @Override
    @Boundary
    public final boolean hasMemberReadSideEffects(Object receiver, String member) {
        return send(receiver, (border, library, target) -> library.hasMemberReadSideEffects(target, member));
    }

    @Override
    @Boundary
    public final boolean hasMemberWriteSideEffects(Object receiver, String member) {
        return send(receiver, (border, library, target) -> library.hasMemberWriteSideEffects(target, member));
    }

    @Override
    @Boundary
    public final Object readMember(Object receiver, String member) {
        return fetch(receiver, (border, library, target) -> library.readMember(target, member));
    }

    @Override
    @Boundary
    public final void writeMember(Object receiver, String member, Object stored) {
        send(receiver, (border, library, target) -> {
            library.writeMember(target, member, border.outward(stored));
            return true;
        });
    }

    @Override
    @Boundary
    public final void removeMember(Object receiver, String member) {
        send(receiver, (border, library, target) -> {
            library.removeMember(target, member);
            return true;
        });
    }

    @Override
    @Boundary
    public final Object invokeMember(Object receiver, String member, Object... arguments) {
        return fetch(
                receiver, (border, library, target) -> library.invokeMember(target, member, border.outward(arguments)));
    }

    @Override
    @Boundary
    public final boolean isScope(Object receiver) {
        return send(receiver, (border, library, target) -> library.isScope(target));
    }

    @Override
    @Boundary
    public final boolean hasScopeParent(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasScopeParent(target));
    }

    @Override
    @Boundary
    public final Object getScopeParent(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getScopeParent(target));
    }
}
