package dev.praline.interop;

import dev.praline.CallTarget;
import dev.praline.Language;
import dev.praline.source.SourceSection;
import dev.praline.strings.GuestString;
import dev.praline.utilities.TriState;
import java.math.BigInteger;

/**
 * A library for any receiver, which sends each message along its inline cache.
 *
 * <p>Each message has a call of its own for the known exports. If it chose a library first and then made one call, the
 * evaluator would no longer know that call's receiver.
 */
final class Dispatcher extends CacheLink {
    Dispatcher(int room) {
        super(room);
    }

    @Override
    public boolean isNull(Object receiver) {
        return knows(receiver) ? known.isNull(receiver) : next(receiver).isNull(receiver);
    }

    @Override
    public boolean isBoolean(Object receiver) {
        return knows(receiver) ? known.isBoolean(receiver) : next(receiver).isBoolean(receiver);
    }

    @Override
    public boolean asBoolean(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.asBoolean(receiver) : next(receiver).asBoolean(receiver);
    }

    @Override
    public boolean isString(Object receiver) {
        return knows(receiver) ? known.isString(receiver) : next(receiver).isString(receiver);
    }

    @Override
    public String asString(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.asString(receiver) : next(receiver).asString(receiver);
    }

    @Override
    public GuestString asGuestString(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.asGuestString(receiver) : next(receiver).asGuestString(receiver);
    }

    @Override
    public boolean isNumber(Object receiver) {
        return knows(receiver) ? known.isNumber(receiver) : next(receiver).isNumber(receiver);
    }

    @Override
    public boolean fitsInByte(Object receiver) {
        return knows(receiver) ? known.fitsInByte(receiver) : next(receiver).fitsInByte(receiver);
    }

    @Override
    public boolean fitsInShort(Object receiver) {
        return knows(receiver) ? known.fitsInShort(receiver) : next(receiver).fitsInShort(receiver);
    }

    @Override
    public boolean fitsInInt(Object receiver) {
        return knows(receiver) ? known.fitsInInt(receiver) : next(receiver).fitsInInt(receiver);
    }

    @Override
    public boolean fitsInLong(Object receiver) {
        return knows(receiver) ? known.fitsInLong(receiver) : next(receiver).fitsInLong(receiver);
    }

    @Override
    public boolean fitsInBigInteger(Object receiver) {
        return knows(receiver)
                ? known.fitsInBigInteger(receiver)
                : next(receiver).fitsInBigInteger(receiver);
    }

    @Override
    public boolean fitsInFloat(Object receiver) {
        return knows(receiver) ? known.fitsInFloat(receiver) : next(receiver).fitsInFloat(receiver);
    }

    @Override
    public boolean fitsInDouble(Object receiver) {
        return knows(receiver) ? known.fitsInDouble(receiver) : next(receiver).fitsInDouble(receiver);
    }

    @Override
    public byte asByte(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.asByte(receiver) : next(receiver).asByte(receiver);
    }

    @Override
    public short asShort(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.asShort(receiver) : next(receiver).asShort(receiver);
    }

    @Override
    public int asInt(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.asInt(receiver) : next(receiver).asInt(receiver);
    }

    @Override
    public long asLong(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.asLong(receiver) : next(receiver).asLong(receiver);
    }

    @Override
    public BigInteger asBigInteger(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.asBigInteger(receiver) : next(receiver).asBigInteger(receiver);
    }

    @Override
    public float asFloat(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.asFloat(receiver) : next(receiver).asFloat(receiver);
    }

    @Override
    public double asDouble(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.asDouble(receiver) : next(receiver).asDouble(receiver);
    }

    @Override
    public boolean isExecutable(Object receiver) {
        return knows(receiver) ? known.isExecutable(receiver) : next(receiver).isExecutable(receiver);
    }

    @Override
    public Object execute(Object receiver, Object... arguments)
            throws UnsupportedTypeException, ArityException, UnsupportedMessageException {
        return knows(receiver)
                ? known.execute(receiver, arguments)
                : next(receiver).execute(receiver, arguments);
    }

    @Override
    public boolean hasExecutableName(Object receiver) {
        return knows(receiver)
                ? known.hasExecutableName(receiver)
                : next(receiver).hasExecutableName(receiver);
    }

    @Override
    public Object getExecutableName(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getExecutableName(receiver)
                : next(receiver).getExecutableName(receiver);
    }

    @Override
    public boolean hasDeclaringMetaObject(Object receiver) {
        return knows(receiver)
                ? known.hasDeclaringMetaObject(receiver)
                : next(receiver).hasDeclaringMetaObject(receiver);
    }

    @Override
    public Object getDeclaringMetaObject(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getDeclaringMetaObject(receiver)
                : next(receiver).getDeclaringMetaObject(receiver);
    }

    @Override
    public CallTarget getCallTarget(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.getCallTarget(receiver) : next(receiver).getCallTarget(receiver);
    }

    @Override
    public boolean isInstantiable(Object receiver) {
        return knows(receiver) ? known.isInstantiable(receiver) : next(receiver).isInstantiable(receiver);
    }

    @Override
    public Object instantiate(Object receiver, Object... arguments)
            throws UnsupportedTypeException, ArityException, UnsupportedMessageException {
        return knows(receiver)
                ? known.instantiate(receiver, arguments)
                : next(receiver).instantiate(receiver, arguments);
    }

    @Override
    public boolean hasMembers(Object receiver) {
        return knows(receiver) ? known.hasMembers(receiver) : next(receiver).hasMembers(receiver);
    }

    @Override
    public Object getMembers(Object receiver, boolean includeInternal) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getMembers(receiver, includeInternal)
                : next(receiver).getMembers(receiver, includeInternal);
    }

    @Override
    public boolean isMemberReadable(Object receiver, String member) {
        return knows(receiver)
                ? known.isMemberReadable(receiver, member)
                : next(receiver).isMemberReadable(receiver, member);
    }

    @Override
    public Object readMember(Object receiver, String member)
            throws UnsupportedMessageException, UnknownIdentifierException {
        return knows(receiver)
                ? known.readMember(receiver, member)
                : next(receiver).readMember(receiver, member);
    }

    @Override
    public boolean isMemberModifiable(Object receiver, String member) {
        return knows(receiver)
                ? known.isMemberModifiable(receiver, member)
                : next(receiver).isMemberModifiable(receiver, member);
    }

    @Override
    public boolean isMemberInsertable(Object receiver, String member) {
        return knows(receiver)
                ? known.isMemberInsertable(receiver, member)
                : next(receiver).isMemberInsertable(receiver, member);
    }

    @Override
    public void writeMember(Object receiver, String member, Object value)
            throws UnsupportedMessageException, UnknownIdentifierException, UnsupportedTypeException {
        if (knows(receiver)) {
            known.writeMember(receiver, member, value);
        } else {
            next(receiver).writeMember(receiver, member, value);
        }
    }

    @Override
    public boolean isMemberRemovable(Object receiver, String member) {
        return knows(receiver)
                ? known.isMemberRemovable(receiver, member)
                : next(receiver).isMemberRemovable(receiver, member);
    }

    @Override
    public void removeMember(Object receiver, String member)
            throws UnsupportedMessageException, UnknownIdentifierException {
        if (knows(receiver)) {
            known.removeMember(receiver, member);
        } else {
            next(receiver).removeMember(receiver, member);
        }
    }

    @Override
    public boolean isMemberInvocable(Object receiver, String member) {
        return knows(receiver)
                ? known.isMemberInvocable(receiver, member)
                : next(receiver).isMemberInvocable(receiver, member);
    }

    @Override
    public Object invokeMember(Object receiver, String member, Object... arguments)
            throws UnsupportedMessageException, ArityException, UnknownIdentifierException, UnsupportedTypeException {
        return knows(receiver)
                ? known.invokeMember(receiver, member, arguments)
                : next(receiver).invokeMember(receiver, member, arguments);
    }

    @Override
    public boolean isMemberInternal(Object receiver, String member) {
        return knows(receiver)
                ? known.isMemberInternal(receiver, member)
                : next(receiver).isMemberInternal(receiver, member);
    }

    @Override
    public boolean hasMemberReadSideEffects(Object receiver, String member) {
        return knows(receiver)
                ? known.hasMemberReadSideEffects(receiver, member)
                : next(receiver).hasMemberReadSideEffects(receiver, member);
    }

    @Override
    public boolean hasMemberWriteSideEffects(Object receiver, String member) {
        return knows(receiver)
                ? known.hasMemberWriteSideEffects(receiver, member)
                : next(receiver).hasMemberWriteSideEffects(receiver, member);
    }

    @Override
    public boolean hasArrayElements(Object receiver) {
        return knows(receiver)
                ? known.hasArrayElements(receiver)
                : next(receiver).hasArrayElements(receiver);
    }

    @Override
    public long getArraySize(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.getArraySize(receiver) : next(receiver).getArraySize(receiver);
    }

    @Override
    public boolean isArrayElementReadable(Object receiver, long index) {
        return knows(receiver)
                ? known.isArrayElementReadable(receiver, index)
                : next(receiver).isArrayElementReadable(receiver, index);
    }

    @Override
    public Object readArrayElement(Object receiver, long index)
            throws UnsupportedMessageException, InvalidArrayIndexException {
        return knows(receiver)
                ? known.readArrayElement(receiver, index)
                : next(receiver).readArrayElement(receiver, index);
    }

    @Override
    public boolean isArrayElementModifiable(Object receiver, long index) {
        return knows(receiver)
                ? known.isArrayElementModifiable(receiver, index)
                : next(receiver).isArrayElementModifiable(receiver, index);
    }

    @Override
    public boolean isArrayElementInsertable(Object receiver, long index) {
        return knows(receiver)
                ? known.isArrayElementInsertable(receiver, index)
                : next(receiver).isArrayElementInsertable(receiver, index);
    }

    @Override
    public void writeArrayElement(Object receiver, long index, Object value)
            throws UnsupportedMessageException, UnsupportedTypeException, InvalidArrayIndexException {
        if (knows(receiver)) {
            known.writeArrayElement(receiver, index, value);
        } else {
            next(receiver).writeArrayElement(receiver, index, value);
        }
    }

    @Override
    public boolean isArrayElementRemovable(Object receiver, long index) {
        return knows(receiver)
                ? known.isArrayElementRemovable(receiver, index)
                : next(receiver).isArrayElementRemovable(receiver, index);
    }

    @Override
    public void removeArrayElement(Object receiver, long index)
            throws UnsupportedMessageException, InvalidArrayIndexException {
        if (knows(receiver)) {
            known.removeArrayElement(receiver, index);
        } else {
            next(receiver).removeArrayElement(receiver, index);
        }
    }

    @Override
    public boolean hasHashEntries(Object receiver) {
        return knows(receiver) ? known.hasHashEntries(receiver) : next(receiver).hasHashEntries(receiver);
    }

    @Override
    public long getHashSize(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.getHashSize(receiver) : next(receiver).getHashSize(receiver);
    }

    @Override
    public boolean isHashEntryReadable(Object receiver, Object key) {
        return knows(receiver)
                ? known.isHashEntryReadable(receiver, key)
                : next(receiver).isHashEntryReadable(receiver, key);
    }

    @Override
    public Object readHashValue(Object receiver, Object key) throws UnsupportedMessageException, UnknownKeyException {
        return knows(receiver)
                ? known.readHashValue(receiver, key)
                : next(receiver).readHashValue(receiver, key);
    }

    @Override
    public Object readHashValueOrDefault(Object receiver, Object key, Object defaultValue)
            throws UnsupportedMessageException {
        return knows(receiver)
                ? known.readHashValueOrDefault(receiver, key, defaultValue)
                : next(receiver).readHashValueOrDefault(receiver, key, defaultValue);
    }

    @Override
    public boolean isHashEntryModifiable(Object receiver, Object key) {
        return knows(receiver)
                ? known.isHashEntryModifiable(receiver, key)
                : next(receiver).isHashEntryModifiable(receiver, key);
    }

    @Override
    public boolean isHashEntryInsertable(Object receiver, Object key) {
        return knows(receiver)
                ? known.isHashEntryInsertable(receiver, key)
                : next(receiver).isHashEntryInsertable(receiver, key);
    }

    @Override
    public boolean isHashEntryWritable(Object receiver, Object key) {
        return knows(receiver)
                ? known.isHashEntryWritable(receiver, key)
                : next(receiver).isHashEntryWritable(receiver, key);
    }

    @Override
    public void writeHashEntry(Object receiver, Object key, Object value)
            throws UnsupportedMessageException, UnknownKeyException, UnsupportedTypeException {
        if (knows(receiver)) {
            known.writeHashEntry(receiver, key, value);
        } else {
            next(receiver).writeHashEntry(receiver, key, value);
        }
    }

    @Override
    public boolean isHashEntryRemovable(Object receiver, Object key) {
        return knows(receiver)
                ? known.isHashEntryRemovable(receiver, key)
                : next(receiver).isHashEntryRemovable(receiver, key);
    }

    @Override
    public void removeHashEntry(Object receiver, Object key) throws UnsupportedMessageException, UnknownKeyException {
        if (knows(receiver)) {
            known.removeHashEntry(receiver, key);
        } else {
            next(receiver).removeHashEntry(receiver, key);
        }
    }

    @Override
    public boolean isHashEntryExisting(Object receiver, Object key) {
        return knows(receiver)
                ? known.isHashEntryExisting(receiver, key)
                : next(receiver).isHashEntryExisting(receiver, key);
    }

    @Override
    public Object getHashEntriesIterator(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getHashEntriesIterator(receiver)
                : next(receiver).getHashEntriesIterator(receiver);
    }

    @Override
    public Object getHashKeysIterator(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getHashKeysIterator(receiver)
                : next(receiver).getHashKeysIterator(receiver);
    }

    @Override
    public Object getHashValuesIterator(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getHashValuesIterator(receiver)
                : next(receiver).getHashValuesIterator(receiver);
    }

    @Override
    public boolean hasIterator(Object receiver) {
        return knows(receiver) ? known.hasIterator(receiver) : next(receiver).hasIterator(receiver);
    }

    @Override
    public Object getIterator(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.getIterator(receiver) : next(receiver).getIterator(receiver);
    }

    @Override
    public boolean isIterator(Object receiver) {
        return knows(receiver) ? known.isIterator(receiver) : next(receiver).isIterator(receiver);
    }

    @Override
    public boolean hasIteratorNextElement(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.hasIteratorNextElement(receiver)
                : next(receiver).hasIteratorNextElement(receiver);
    }

    @Override
    public Object getIteratorNextElement(Object receiver) throws UnsupportedMessageException, StopIterationException {
        return knows(receiver)
                ? known.getIteratorNextElement(receiver)
                : next(receiver).getIteratorNextElement(receiver);
    }

    @Override
    public boolean isException(Object receiver) {
        return knows(receiver) ? known.isException(receiver) : next(receiver).isException(receiver);
    }

    @Override
    public RuntimeException throwException(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.throwException(receiver) : next(receiver).throwException(receiver);
    }

    @Override
    public ExceptionType getExceptionType(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getExceptionType(receiver)
                : next(receiver).getExceptionType(receiver);
    }

    @Override
    public boolean isExceptionIncompleteSource(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.isExceptionIncompleteSource(receiver)
                : next(receiver).isExceptionIncompleteSource(receiver);
    }

    @Override
    public int getExceptionExitStatus(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getExceptionExitStatus(receiver)
                : next(receiver).getExceptionExitStatus(receiver);
    }

    @Override
    public boolean hasExceptionCause(Object receiver) {
        return knows(receiver)
                ? known.hasExceptionCause(receiver)
                : next(receiver).hasExceptionCause(receiver);
    }

    @Override
    public Object getExceptionCause(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getExceptionCause(receiver)
                : next(receiver).getExceptionCause(receiver);
    }

    @Override
    public boolean hasExceptionMessage(Object receiver) {
        return knows(receiver)
                ? known.hasExceptionMessage(receiver)
                : next(receiver).hasExceptionMessage(receiver);
    }

    @Override
    public Object getExceptionMessage(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getExceptionMessage(receiver)
                : next(receiver).getExceptionMessage(receiver);
    }

    @Override
    public boolean hasExceptionStackTrace(Object receiver) {
        return knows(receiver)
                ? known.hasExceptionStackTrace(receiver)
                : next(receiver).hasExceptionStackTrace(receiver);
    }

    @Override
    public Object getExceptionStackTrace(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getExceptionStackTrace(receiver)
                : next(receiver).getExceptionStackTrace(receiver);
    }

    @Override
    public boolean hasMetaObject(Object receiver) {
        return knows(receiver) ? known.hasMetaObject(receiver) : next(receiver).hasMetaObject(receiver);
    }

    @Override
    public Object getMetaObject(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.getMetaObject(receiver) : next(receiver).getMetaObject(receiver);
    }

    @Override
    public boolean isMetaObject(Object receiver) {
        return knows(receiver) ? known.isMetaObject(receiver) : next(receiver).isMetaObject(receiver);
    }

    @Override
    public Object getMetaQualifiedName(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getMetaQualifiedName(receiver)
                : next(receiver).getMetaQualifiedName(receiver);
    }

    @Override
    public Object getMetaSimpleName(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getMetaSimpleName(receiver)
                : next(receiver).getMetaSimpleName(receiver);
    }

    @Override
    public boolean isMetaInstance(Object receiver, Object instance) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.isMetaInstance(receiver, instance)
                : next(receiver).isMetaInstance(receiver, instance);
    }

    @Override
    public boolean hasMetaParents(Object receiver) {
        return knows(receiver) ? known.hasMetaParents(receiver) : next(receiver).hasMetaParents(receiver);
    }

    @Override
    public Object getMetaParents(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.getMetaParents(receiver) : next(receiver).getMetaParents(receiver);
    }

    @Override
    public boolean isScope(Object receiver) {
        return knows(receiver) ? known.isScope(receiver) : next(receiver).isScope(receiver);
    }

    @Override
    public boolean hasScopeParent(Object receiver) {
        return knows(receiver) ? known.hasScopeParent(receiver) : next(receiver).hasScopeParent(receiver);
    }

    @Override
    public Object getScopeParent(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.getScopeParent(receiver) : next(receiver).getScopeParent(receiver);
    }

    @Override
    protected TriState isIdenticalOrUndefined(Object receiver, Object other) {
        return knows(receiver)
                ? known.isIdenticalOrUndefined(receiver, other)
                : next(receiver).isIdenticalOrUndefined(receiver, other);
    }

    @Override
    public boolean isIdentical(Object receiver, Object other, InteropLibrary otherLibrary) {
        return knows(receiver)
                ? known.isIdentical(receiver, other, otherLibrary)
                : next(receiver).isIdentical(receiver, other, otherLibrary);
    }

    @Override
    public int identityHashCode(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.identityHashCode(receiver)
                : next(receiver).identityHashCode(receiver);
    }

    @Override
    public boolean hasLanguage(Object receiver) {
        return knows(receiver) ? known.hasLanguage(receiver) : next(receiver).hasLanguage(receiver);
    }

    @Override
    public Class<? extends Language<?>> getLanguage(Object receiver) throws UnsupportedMessageException {
        return knows(receiver) ? known.getLanguage(receiver) : next(receiver).getLanguage(receiver);
    }

    @Override
    public boolean hasSourceLocation(Object receiver) {
        return knows(receiver)
                ? known.hasSourceLocation(receiver)
                : next(receiver).hasSourceLocation(receiver);
    }

    @Override
    public SourceSection getSourceLocation(Object receiver) throws UnsupportedMessageException {
        return knows(receiver)
                ? known.getSourceLocation(receiver)
                : next(receiver).getSourceLocation(receiver);
    }

    @Override
    public Object toDisplayString(Object receiver, boolean allowSideEffects) {
        return knows(receiver)
                ? known.toDisplayString(receiver, allowSideEffects)
                : next(receiver).toDisplayString(receiver, allowSideEffects);
    }
}
