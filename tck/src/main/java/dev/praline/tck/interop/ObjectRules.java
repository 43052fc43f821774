package dev.praline.tck.interop;

import dev.praline.exception.GuestException;
import dev.praline.interop.ExceptionType;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.ReadOnlyArray;
import dev.praline.interop.UnsupportedMessageException;
import dev.praline.tck.internal.ForeignPrimitive;
import java.util.Optional;

/** The rules for functions, types, scopes, exceptions, identity and display. */
record ObjectRules(Interview interview, InteropLibrary library, Object value) {
    private static final InteropLibrary ANY = InteropLibrary.getUncached();

    void check() {
        checkFunction();
        checkType();
        checkScope();
        checkException();
        checkIdentity();
        interview.when(
                interview.ask("hasLanguage", () -> library.hasLanguage(value)),
                "getLanguage",
                () -> library.getLanguage(value));
        interview.when(
                interview.ask("hasSourceLocation", () -> library.hasSourceLocation(value)),
                "getSourceLocation",
                () -> library.getSourceLocation(value));
        interview.string(true, "toDisplayString", () -> library.toDisplayString(value, false));
    }

    private void checkFunction() {
        if (!interview.ask("isExecutable", () -> library.isExecutable(value))) {
            interview.when(false, "execute", () -> library.execute(value));
        }
        if (!interview.ask("isInstantiable", () -> library.isInstantiable(value))) {
            interview.when(false, "instantiate", () -> library.instantiate(value));
        }
        interview.string(
                interview.ask("hasExecutableName", () -> library.hasExecutableName(value)),
                "getExecutableName",
                () -> library.getExecutableName(value));
        interview.value(
                interview.ask("hasDeclaringMetaObject", () -> library.hasDeclaringMetaObject(value)),
                "getDeclaringMetaObject",
                () -> library.getDeclaringMetaObject(value),
                "a meta object",
                ANY::isMetaObject);
    }

    private void checkType() {
        interview
                .value(
                        interview.ask("hasMetaObject", () -> library.hasMetaObject(value)),
                        "getMetaObject",
                        () -> library.getMetaObject(value),
                        "a meta object",
                        ANY::isMetaObject)
                .ifPresent(type -> interview.require(
                        interview.ask("isMetaInstance of its type", () -> ANY.isMetaInstance(type, value)),
                        "it must be an instance of its own meta object"));
        boolean isType = interview.ask("isMetaObject", () -> library.isMetaObject(value));
        interview.string(isType, "getMetaQualifiedName", () -> library.getMetaQualifiedName(value));
        interview.string(isType, "getMetaSimpleName", () -> library.getMetaSimpleName(value));
        interview.when(isType, "isMetaInstance", () -> library.isMetaInstance(value, ForeignPrimitive.NULL));
        boolean hasParents = interview.ask("hasMetaParents", () -> library.hasMetaParents(value));
        interview.require(isType || !hasParents, "only a meta object has meta parents");
        interview.value(
                hasParents, "getMetaParents", () -> library.getMetaParents(value), "an array", ANY::hasArrayElements);
    }

    private void checkScope() {
        boolean isScope = interview.ask("isScope", () -> library.isScope(value));
        boolean hasParent = interview.ask("hasScopeParent", () -> library.hasScopeParent(value));
        interview.require(!isScope || library.hasMembers(value), "a scope must have members");
        interview.require(isScope || !hasParent, "only a scope has a scope parent");
        interview.value(hasParent, "getScopeParent", () -> library.getScopeParent(value), "a scope", ANY::isScope);
    }

    private void checkException() {
        boolean isException = interview.ask("isException", () -> library.isException(value));
        interview
                .when(isException, "throwException", this::throwsGuestException)
                .ifPresent(thrown -> interview.require(thrown, "throwException must throw a GuestException"));
        boolean isExit = interview
                .when(isException, "getExceptionType", () -> library.getExceptionType(value))
                .filter(ExceptionType.EXIT::equals)
                .isPresent();
        interview.when(isExit, "getExceptionExitStatus", () -> library.getExceptionExitStatus(value));
        interview.when(isException, "isExceptionIncompleteSource", () -> library.isExceptionIncompleteSource(value));
        interview.string(
                interview.ask("hasExceptionMessage", () -> library.hasExceptionMessage(value)),
                "getExceptionMessage",
                () -> library.getExceptionMessage(value));
        interview.value(
                interview.ask("hasExceptionCause", () -> library.hasExceptionCause(value)),
                "getExceptionCause",
                () -> library.getExceptionCause(value),
                "an exception",
                ANY::isException);
        interview.value(
                interview.ask("hasExceptionStackTrace", () -> library.hasExceptionStackTrace(value)),
                "getExceptionStackTrace",
                () -> library.getExceptionStackTrace(value),
                "an array",
                ANY::hasArrayElements);
    }

    private boolean throwsGuestException() throws UnsupportedMessageException {
        try {
            library.throwException(value);
            return false;
        } catch (GuestException thrown) {
            return true;
        }
    }

    private void checkIdentity() {
        boolean hasIdentity = interview.ask("hasIdentity", () -> library.hasIdentity(value));
        Optional<Integer> hash = interview.when(hasIdentity, "identityHashCode", () -> library.identityHashCode(value));
        interview.require(
                hash.isEmpty()
                        || hash.equals(interview.succeeds("identityHashCode", () -> library.identityHashCode(value))),
                "identityHashCode must not change");
        Object stranger = ReadOnlyArray.of();
        interview.require(
                !interview.ask("isIdentical", () -> library.isIdentical(value, stranger, ANY)),
                "it must not be identical to an unrelated object");
    }
}
