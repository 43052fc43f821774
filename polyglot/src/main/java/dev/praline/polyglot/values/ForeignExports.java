package dev.praline.polyglot.values;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.interop.ExceptionType;
import dev.praline.interop.InteropExports;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.source.SourceSection;
import dev.praline.utilities.TriState;
import org.jspecify.annotations.Nullable;

/** Passes the messages of a {@link Foreign} value on to Truffle. Each is a boundary, as Truffle's code is no part of a graph. */
final class ForeignExports extends ForeignCollections {
    ForeignExports(Class<?> receiverClass, boolean cached) {
        super(receiverClass, cached);
    }

    @Override
    protected InteropExports create(Class<?> receiverClass, boolean cached) {
        return new ForeignExports(receiverClass, cached);
    }

    @Override
    @Boundary
    public boolean hasMetaObject(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasMetaObject(target));
    }

    @Override
    @Boundary
    public Object getMetaObject(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getMetaObject(target));
    }

    @Override
    @Boundary
    public boolean hasDeclaringMetaObject(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasDeclaringMetaObject(target));
    }

    @Override
    @Boundary
    public Object getDeclaringMetaObject(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getDeclaringMetaObject(target));
    }

    @Override
    @Boundary
    public boolean isMetaObject(Object receiver) {
        return send(receiver, (border, library, target) -> library.isMetaObject(target));
    }

    @Override
    @Boundary
    public Object getMetaQualifiedName(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getMetaQualifiedName(target));
    }

    @Override
    @Boundary
    public Object getMetaSimpleName(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getMetaSimpleName(target));
    }

    @Override
    @Boundary
    public boolean isMetaInstance(Object receiver, Object instance) {
        return send(receiver, (border, library, target) -> library.isMetaInstance(target, border.outward(instance)));
    }

    @Override
    @Boundary
    public boolean hasMetaParents(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasMetaParents(target));
    }

    @Override
    @Boundary
    public Object getMetaParents(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getMetaParents(target));
    }

    @Override
    @Boundary
    public boolean isException(Object receiver) {
        return send(receiver, (border, library, target) -> library.isException(target));
    }

    @Override
    @Boundary
    public boolean isExceptionIncompleteSource(Object receiver) {
        return send(receiver, (border, library, target) -> library.isExceptionIncompleteSource(target));
    }

    @Override
    @Boundary
    public int getExceptionExitStatus(Object receiver) {
        return send(receiver, (border, library, target) -> library.getExceptionExitStatus(target));
    }

    @Override
    @Boundary
    public boolean hasExceptionCause(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasExceptionCause(target));
    }

    @Override
    @Boundary
    public Object getExceptionCause(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getExceptionCause(target));
    }

    @Override
    @Boundary
    public boolean hasExceptionMessage(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasExceptionMessage(target));
    }

    @Override
    @Boundary
    public Object getExceptionMessage(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getExceptionMessage(target));
    }

    @Override
    @Boundary
    public boolean hasExceptionStackTrace(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasExceptionStackTrace(target));
    }

    @Override
    @Boundary
    public Object getExceptionStackTrace(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getExceptionStackTrace(target));
    }

    @Override
    @Boundary
    public RuntimeException throwException(Object receiver) {
        return send(receiver, (border, library, target) -> library.throwException(target));
    }

    @Override
    @Boundary
    public ExceptionType getExceptionType(Object receiver) {
        return ExceptionType.valueOf(send(receiver, (border, library, target) -> library.getExceptionType(target))
                .name());
    }

    @Override
    @Boundary
    public boolean hasSourceLocation(Object receiver) {
        return locationOf(receiver) != null;
    }

    @Override
    @Boundary
    public SourceSection getSourceLocation(Object receiver) throws UnsupportedMessageException {
        SourceSection location = locationOf(receiver);
        if (location == null) {
            throw UnsupportedMessageException.create();
        }
        return location;
    }

    /** Truffle also has locations with no text, which Praline has not. */
    private @Nullable SourceSection locationOf(Object receiver) {
        if (!send(receiver, (border, library, target) -> library.hasSourceLocation(target))) {
            return null;
        }
        return ((Foreign) receiver)
                .border()
                .sources()
                .inward(this.<com.oracle.truffle.api.source.SourceSection>send(
                        receiver, (border, library, target) -> library.getSourceLocation(target)));
    }

    @Override
    @Boundary
    public Object toDisplayString(Object receiver, boolean allowSideEffects) {
        return send(
                receiver,
                (border, library, target) -> com.oracle.truffle.api.interop.InteropLibrary.getUncached()
                        .asString(library.toDisplayString(target, allowSideEffects)));
    }

    @Override
    @Boundary
    protected TriState isIdenticalOrUndefined(Object receiver, Object other) {
        if (!(other instanceof Foreign that)) {
            return TriState.UNDEFINED;
        }
        boolean identical = send(
                receiver,
                (border, library, target) ->
                        target == that.target() || library.isIdentical(target, that.target(), library));
        return TriState.valueOf(identical);
    }

    @Override
    @Boundary
    public int identityHashCode(Object receiver) {
        return send(
                receiver,
                (border, library, target) -> library.hasIdentity(target)
                        ? library.identityHashCode(target)
                        : System.identityHashCode(target));
    }
}
