package dev.praline.polyglot.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.api.utilities.TriState;
import org.jspecify.annotations.Nullable;

/** A Praline value on Truffle's side. It passes each message on, and wrappers of one value are equal and identical. */
@ExportLibrary(InteropLibrary.class)
final class Exported extends ExportedCollection {
    Exported(Border border, Object value) {
        super(border, value);
    }

    @ExportMessage
    boolean hasMetaObject() {
        return border.ask(() -> library.hasMetaObject(value));
    }

    @ExportMessage
    Object getMetaObject() {
        return border.outward(border.ask(() -> library.getMetaObject(value)));
    }

    @ExportMessage
    boolean hasDeclaringMetaObject() {
        return border.ask(() -> library.hasDeclaringMetaObject(value));
    }

    @ExportMessage
    Object getDeclaringMetaObject() {
        return border.outward(border.ask(() -> library.getDeclaringMetaObject(value)));
    }

    @ExportMessage
    boolean isMetaObject() {
        return border.ask(() -> library.isMetaObject(value));
    }

    @ExportMessage
    Object getMetaQualifiedName() {
        return border.outward(border.ask(() -> library.getMetaQualifiedName(value)));
    }

    @ExportMessage
    Object getMetaSimpleName() {
        return border.outward(border.ask(() -> library.getMetaSimpleName(value)));
    }

    @ExportMessage
    boolean isMetaInstance(Object instance) {
        return border.run(() -> library.isMetaInstance(value, border.inward(instance)));
    }

    @ExportMessage
    boolean hasMetaParents() {
        return border.ask(() -> library.hasMetaParents(value));
    }

    @ExportMessage
    Object getMetaParents() {
        return border.outward(border.ask(() -> library.getMetaParents(value)));
    }

    @ExportMessage
    boolean isException() {
        return border.ask(() -> library.isException(value));
    }

    @ExportMessage
    boolean isExceptionIncompleteSource() {
        return border.ask(() -> library.isExceptionIncompleteSource(value));
    }

    @ExportMessage
    int getExceptionExitStatus() {
        return border.ask(() -> library.getExceptionExitStatus(value));
    }

    @ExportMessage
    boolean hasExceptionCause() {
        return border.ask(() -> library.hasExceptionCause(value));
    }

    @ExportMessage
    Object getExceptionCause() {
        return border.outward(border.ask(() -> library.getExceptionCause(value)));
    }

    @ExportMessage
    boolean hasExceptionMessage() {
        return border.ask(() -> library.hasExceptionMessage(value));
    }

    @ExportMessage
    Object getExceptionMessage() {
        return border.outward(border.ask(() -> library.getExceptionMessage(value)));
    }

    @ExportMessage
    boolean hasExceptionStackTrace() {
        return border.ask(() -> library.hasExceptionStackTrace(value));
    }

    @ExportMessage
    Object getExceptionStackTrace() {
        return border.outward(border.ask(() -> library.getExceptionStackTrace(value)));
    }

    @ExportMessage
    boolean isScope() {
        return border.ask(() -> library.isScope(value));
    }

    @ExportMessage
    boolean hasScopeParent() {
        return border.ask(() -> library.hasScopeParent(value));
    }

    @ExportMessage
    Object getScopeParent() {
        return border.outward(border.ask(() -> library.getScopeParent(value)));
    }

    @ExportMessage
    RuntimeException throwException() {
        return border.ask(() -> library.throwException(value));
    }

    @ExportMessage
    @TruffleBoundary
    ExceptionType getExceptionType() {
        return ExceptionType.valueOf(
                border.ask(() -> library.getExceptionType(value)).name());
    }

    @ExportMessage
    boolean hasSourceLocation() {
        return border.ask(() -> library.hasSourceLocation(value));
    }

    @ExportMessage
    @TruffleBoundary
    @Nullable
    SourceSection getSourceLocation() {
        return border.sources().outward(border.ask(() -> library.getSourceLocation(value)));
    }

    @ExportMessage
    boolean hasLanguage() {
        return true;
    }

    @ExportMessage
    @SuppressWarnings("unchecked") // getClass() erases the wildcard.
    Class<? extends TruffleLanguage<?>> getLanguage() {
        return (Class<? extends TruffleLanguage<?>>) border.language().getClass();
    }

    @ExportMessage
    Object toDisplayString(boolean allowSideEffects) {
        return border.outward(border.run(
                () -> allowSideEffects ? border.session().display(value) : library.toDisplayString(value, false)));
    }

    @ExportMessage
    TriState isIdenticalOrUndefined(Object other) {
        if (!(other instanceof Exported that) || that.border != border) {
            return TriState.UNDEFINED;
        }
        return TriState.valueOf(
                value == that.value || border.ask(() -> library.isIdentical(value, that.value, that.library)));
    }

    @ExportMessage
    int identityHashCode() {
        return border.ask(
                () -> library.hasIdentity(value) ? library.identityHashCode(value) : System.identityHashCode(value));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Exported that && border == that.border && value.equals(that.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }
}
