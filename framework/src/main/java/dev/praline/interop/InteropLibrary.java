package dev.praline.interop;

import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.Language;
import dev.praline.exception.GuestException;
import dev.praline.exception.SyntaxException;
import dev.praline.library.Library;
import dev.praline.library.LibraryFactory;
import dev.praline.source.SourceSection;
import dev.praline.strings.GuestString;
import dev.praline.utilities.TriState;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The messages that any value answers, whichever language made it. A message such as {@link #asLong} works exactly when
 * its question, here {@link #fitsInLong}, says so, and otherwise throws an {@link InteropException}. Questions have no
 * side effects. Receivers, arguments and results are {@linkplain #isValidValue valid values}, and so never null.
 *
 * <p>A library in a tree caches what its receivers export, and compiled code inlines that. The uncached one looks the
 * exports up for each message.
 */
public abstract class InteropLibrary extends Library {
    InteropLibrary() {}

    public static LibraryFactory<InteropLibrary> getFactory() {
        return InteropFactory.INSTANCE;
    }

    /** The library for code outside any tree. It accepts all values. */
    public static InteropLibrary getUncached() {
        return InteropFactory.UNCACHED;
    }

    /** The uncached library for values of one class, which saves the look-up when several messages follow. */
    public static InteropLibrary getUncached(Object receiver) {
        return ExportTable.find(receiver);
    }

    /** Whether a value may cross a border: a box, string, {@link BigInteger}, call target or {@link GuestObject}. */
    public static boolean isValidValue(@Nullable Object value) {
        return value instanceof GuestObject || (value != null && BuiltinExports.find(value) != null);
    }

    /** What {@link #toDisplayString(Object)} says, as a Java string. */
    @Boundary
    public static String display(Object value) {
        Object text = getUncached(value).toDisplayString(value);
        try {
            return getUncached(text).asString(text);
        } catch (UnsupportedMessageException e) {
            throw new IllegalStateException(value.getClass().getName() + " displays itself as what is no string", e);
        }
    }

    // Null, booleans and strings

    /** Whether it stands for no value, as Java's null does. */
    public boolean isNull(Object receiver) {
        return receiver instanceof NullValue;
    }

    public boolean isBoolean(Object receiver) {
        return false;
    }

    public boolean asBoolean(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public boolean isString(Object receiver) {
        return false;
    }

    public String asString(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    /** The same text as {@link #asString}. Export it where that saves a copy. */
    public GuestString asGuestString(Object receiver) throws UnsupportedMessageException {
        return GuestString.fromJavaString(asString(receiver));
    }

    // Numbers. A number fits in a type that holds it exactly, so 2.0 fits in an int, and -0.0 does not.

    public boolean isNumber(Object receiver) {
        return false;
    }

    public boolean fitsInByte(Object receiver) {
        return false;
    }

    public boolean fitsInShort(Object receiver) {
        return false;
    }

    public boolean fitsInInt(Object receiver) {
        return false;
    }

    public boolean fitsInLong(Object receiver) {
        return false;
    }

    /** By default, whether it is a long or a whole double. */
    public boolean fitsInBigInteger(Object receiver) {
        return Defaults.fitsInBigInteger(this, receiver);
    }

    public boolean fitsInFloat(Object receiver) {
        return false;
    }

    public boolean fitsInDouble(Object receiver) {
        return false;
    }

    public byte asByte(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public short asShort(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public int asInt(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public long asLong(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public BigInteger asBigInteger(Object receiver) throws UnsupportedMessageException {
        return Defaults.asBigInteger(this, receiver);
    }

    public float asFloat(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public double asDouble(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    // Functions and constructors

    public boolean isExecutable(Object receiver) {
        return false;
    }

    /** Calls it. The callee may keep the array, and must not change it. */
    public Object execute(Object receiver, Object... arguments)
            throws UnsupportedTypeException, ArityException, UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public boolean hasExecutableName(Object receiver) {
        return false;
    }

    /** A string. */
    public Object getExecutableName(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public boolean hasDeclaringMetaObject(Object receiver) {
        return false;
    }

    /** The type that a method belongs to. */
    public Object getDeclaringMetaObject(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    /**
     * The guest code that {@link #execute} runs now, for tools and the TCK. Which arguments it takes is the language's
     * own affair, so only that language may call it.
     */
    public CallTarget getCallTarget(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public boolean isInstantiable(Object receiver) {
        return false;
    }

    /** Makes an instance of it. */
    public Object instantiate(Object receiver, Object... arguments)
            throws UnsupportedTypeException, ArityException, UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    // Members

    /** Whether it can have members, even if it has none now. */
    public boolean hasMembers(Object receiver) {
        return false;
    }

    /** The names, as an array of strings such as a {@link ReadOnlyArray}. */
    public Object getMembers(Object receiver, boolean includeInternal) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    /** The names of the members that are not internal. */
    public final Object getMembers(Object receiver) throws UnsupportedMessageException {
        return getMembers(receiver, false);
    }

    public boolean isMemberReadable(Object receiver, String member) {
        return false;
    }

    /** The value. A method comes back bound to the receiver. */
    public Object readMember(Object receiver, String member)
            throws UnsupportedMessageException, UnknownIdentifierException {
        throw UnsupportedMessageException.create();
    }

    /** Whether the member exists and can be written. */
    public boolean isMemberModifiable(Object receiver, String member) {
        return false;
    }

    /** Whether the member does not exist, and writing would add it. */
    public boolean isMemberInsertable(Object receiver, String member) {
        return false;
    }

    public void writeMember(Object receiver, String member, Object value)
            throws UnsupportedMessageException, UnknownIdentifierException, UnsupportedTypeException {
        throw UnsupportedMessageException.create();
    }

    public boolean isMemberRemovable(Object receiver, String member) {
        return false;
    }

    public void removeMember(Object receiver, String member)
            throws UnsupportedMessageException, UnknownIdentifierException {
        throw UnsupportedMessageException.create();
    }

    public boolean isMemberInvocable(Object receiver, String member) {
        return false;
    }

    /** Calls a member, with the receiver as its {@code this} if it has one. */
    public Object invokeMember(Object receiver, String member, Object... arguments)
            throws UnsupportedMessageException, ArityException, UnknownIdentifierException, UnsupportedTypeException {
        throw UnsupportedMessageException.create();
    }

    /** Whether the member is an implementation detail, which tools hide. */
    public boolean isMemberInternal(Object receiver, String member) {
        return false;
    }

    public boolean hasMemberReadSideEffects(Object receiver, String member) {
        return false;
    }

    /** Whether writing does more than store the value. */
    public boolean hasMemberWriteSideEffects(Object receiver, String member) {
        return false;
    }

    public final boolean isMemberWritable(Object receiver, String member) {
        return isMemberModifiable(receiver, member) || isMemberInsertable(receiver, member);
    }

    public final boolean isMemberExisting(Object receiver, String member) {
        return isMemberReadable(receiver, member)
                || isMemberModifiable(receiver, member)
                || isMemberRemovable(receiver, member)
                || isMemberInvocable(receiver, member);
    }

    // Array elements, counted from zero

    public boolean hasArrayElements(Object receiver) {
        return false;
    }

    public long getArraySize(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public boolean isArrayElementReadable(Object receiver, long index) {
        return false;
    }

    public Object readArrayElement(Object receiver, long index)
            throws UnsupportedMessageException, InvalidArrayIndexException {
        throw UnsupportedMessageException.create();
    }

    public boolean isArrayElementModifiable(Object receiver, long index) {
        return false;
    }

    public boolean isArrayElementInsertable(Object receiver, long index) {
        return false;
    }

    public void writeArrayElement(Object receiver, long index, Object value)
            throws UnsupportedMessageException, UnsupportedTypeException, InvalidArrayIndexException {
        throw UnsupportedMessageException.create();
    }

    public boolean isArrayElementRemovable(Object receiver, long index) {
        return false;
    }

    /** Removes an element. Later ones may move down. */
    public void removeArrayElement(Object receiver, long index)
            throws UnsupportedMessageException, InvalidArrayIndexException {
        throw UnsupportedMessageException.create();
    }

    public final boolean isArrayElementWritable(Object receiver, long index) {
        return isArrayElementModifiable(receiver, index) || isArrayElementInsertable(receiver, index);
    }

    public final boolean isArrayElementExisting(Object receiver, long index) {
        return isArrayElementReadable(receiver, index)
                || isArrayElementModifiable(receiver, index)
                || isArrayElementRemovable(receiver, index);
    }

    // Hash entries, whose keys are any values

    public boolean hasHashEntries(Object receiver) {
        return false;
    }

    public long getHashSize(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public boolean isHashEntryReadable(Object receiver, Object key) {
        return false;
    }

    public Object readHashValue(Object receiver, Object key) throws UnsupportedMessageException, UnknownKeyException {
        throw UnsupportedMessageException.create();
    }

    public Object readHashValueOrDefault(Object receiver, Object key, Object defaultValue)
            throws UnsupportedMessageException {
        try {
            return readHashValue(receiver, key);
        } catch (UnknownKeyException absent) {
            return defaultValue;
        }
    }

    public boolean isHashEntryModifiable(Object receiver, Object key) {
        return false;
    }

    public boolean isHashEntryInsertable(Object receiver, Object key) {
        return false;
    }

    public boolean isHashEntryWritable(Object receiver, Object key) {
        return isHashEntryModifiable(receiver, key) || isHashEntryInsertable(receiver, key);
    }

    public void writeHashEntry(Object receiver, Object key, Object value)
            throws UnsupportedMessageException, UnknownKeyException, UnsupportedTypeException {
        throw UnsupportedMessageException.create();
    }

    public boolean isHashEntryRemovable(Object receiver, Object key) {
        return false;
    }

    public void removeHashEntry(Object receiver, Object key) throws UnsupportedMessageException, UnknownKeyException {
        throw UnsupportedMessageException.create();
    }

    public boolean isHashEntryExisting(Object receiver, Object key) {
        return isHashEntryReadable(receiver, key)
                || isHashEntryModifiable(receiver, key)
                || isHashEntryRemovable(receiver, key);
    }

    /** An iterator of arrays, each a key and its value. */
    public Object getHashEntriesIterator(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public Object getHashKeysIterator(Object receiver) throws UnsupportedMessageException {
        return new EntryPartIterator(getHashEntriesIterator(receiver), 0);
    }

    public Object getHashValuesIterator(Object receiver) throws UnsupportedMessageException {
        return new EntryPartIterator(getHashEntriesIterator(receiver), 1);
    }

    // Iteration. An array is iterable by default.

    public boolean hasIterator(Object receiver) {
        return hasArrayElements(receiver);
    }

    public Object getIterator(Object receiver) throws UnsupportedMessageException {
        Defaults.require(hasArrayElements(receiver));
        return new ArrayIterator(receiver);
    }

    public boolean isIterator(Object receiver) {
        return false;
    }

    public boolean hasIteratorNextElement(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public Object getIteratorNextElement(Object receiver) throws UnsupportedMessageException, StopIterationException {
        throw UnsupportedMessageException.create();
    }

    // Exceptions. A GuestException answers these by default.

    public boolean isException(Object receiver) {
        return receiver instanceof GuestException;
    }

    /** Throws it. The result type lets a caller write {@code throw}. */
    public RuntimeException throwException(Object receiver) throws UnsupportedMessageException {
        throw Defaults.exception(receiver);
    }

    public ExceptionType getExceptionType(Object receiver) throws UnsupportedMessageException {
        return Defaults.exceptionType(receiver);
    }

    /** Whether it is a syntax error that more text could mend. */
    public boolean isExceptionIncompleteSource(Object receiver) throws UnsupportedMessageException {
        Defaults.require(isException(receiver));
        return receiver instanceof SyntaxException error && error.isIncompleteSource();
    }

    public int getExceptionExitStatus(Object receiver) throws UnsupportedMessageException {
        return Defaults.exitStatus(receiver);
    }

    public boolean hasExceptionCause(Object receiver) {
        return Defaults.cause(receiver) != null;
    }

    public Object getExceptionCause(Object receiver) throws UnsupportedMessageException {
        return Defaults.present(Defaults.cause(receiver));
    }

    public boolean hasExceptionMessage(Object receiver) {
        return receiver instanceof GuestException error && error.getMessage() != null;
    }

    public Object getExceptionMessage(Object receiver) throws UnsupportedMessageException {
        return Defaults.present(Defaults.exception(receiver).getMessage());
    }

    public boolean hasExceptionStackTrace(Object receiver) {
        return receiver instanceof GuestException;
    }

    /** An array of calls, innermost first. Each may have an executable name and a source location. */
    public Object getExceptionStackTrace(Object receiver) throws UnsupportedMessageException {
        return TraceElement.allOf(Defaults.exception(receiver));
    }

    // Types, which are called meta objects

    public boolean hasMetaObject(Object receiver) {
        return false;
    }

    /** The receiver's type. */
    public Object getMetaObject(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public boolean isMetaObject(Object receiver) {
        return false;
    }

    public Object getMetaQualifiedName(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public Object getMetaSimpleName(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    /** Whether a value is of this type or of a subtype. */
    public boolean isMetaInstance(Object receiver, Object instance) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public boolean hasMetaParents(Object receiver) {
        return false;
    }

    /** An array of the direct supertypes. */
    public Object getMetaParents(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    // Scopes, whose members are variables. They include those of their parents.

    public boolean isScope(Object receiver) {
        return false;
    }

    public boolean hasScopeParent(Object receiver) {
        return false;
    }

    public Object getScopeParent(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    // Identity

    /**
     * Export this, with {@link #identityHashCode}, to give values an identity. Undefined leaves the answer to the
     * other value.
     */
    protected TriState isIdenticalOrUndefined(Object receiver, Object other) {
        return receiver instanceof IdentityObject ? TriState.valueOf(receiver == other) : TriState.UNDEFINED;
    }

    /** Whether two values are one. A value with no identity is not even identical to itself. */
    public boolean isIdentical(Object receiver, Object other, InteropLibrary otherLibrary) {
        TriState answer = isIdenticalOrUndefined(receiver, other);
        return (answer == TriState.UNDEFINED ? otherLibrary.isIdenticalOrUndefined(other, receiver) : answer)
                == TriState.TRUE;
    }

    public final boolean hasIdentity(Object receiver) {
        return isIdentical(receiver, receiver, this);
    }

    /** A hash code that identical values share. */
    public int identityHashCode(Object receiver) throws UnsupportedMessageException {
        Defaults.require(receiver instanceof IdentityObject);
        return System.identityHashCode(receiver);
    }

    // Origin and display

    public boolean hasLanguage(Object receiver) {
        return false;
    }

    public Class<? extends Language<?>> getLanguage(Object receiver) throws UnsupportedMessageException {
        throw UnsupportedMessageException.create();
    }

    public boolean hasSourceLocation(Object receiver) {
        return receiver instanceof GuestException error && error.getSourceLocation() != null;
    }

    /** Where it was declared or, for an exception, thrown. */
    public SourceSection getSourceLocation(Object receiver) throws UnsupportedMessageException {
        return Defaults.present(Defaults.exception(receiver).getSourceLocation());
    }

    /** A string for people to read: by default, that of {@code toString()}. */
    public Object toDisplayString(Object receiver, boolean allowSideEffects) {
        return Defaults.display(receiver);
    }

    public final Object toDisplayString(Object receiver) {
        return toDisplayString(receiver, true);
    }
}
