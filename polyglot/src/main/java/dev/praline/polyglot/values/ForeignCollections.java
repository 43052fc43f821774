package dev.praline.polyglot.values;

import dev.praline.CompilerDirectives.Boundary;

/** The other messages of {@link ForeignExports} for arrays, hashes and iterators. */
abstract class ForeignCollections extends ForeignArrays {
    ForeignCollections(Class<?> receiverClass, boolean cached) {
        super(receiverClass, cached);
    }

    @Override
    @Boundary
    public final long getArraySize(Object receiver) {
        return send(receiver, (border, library, target) -> library.getArraySize(target));
    }

    @Override
    @Boundary
    public final boolean isArrayElementReadable(Object receiver, long index) {
        return send(receiver, (border, library, target) -> library.isArrayElementReadable(target, index));
    }

    @Override
    @Boundary
    public final boolean isArrayElementModifiable(Object receiver, long index) {
        return send(receiver, (border, library, target) -> library.isArrayElementModifiable(target, index));
    }

    @Override
    @Boundary
    public final boolean isArrayElementInsertable(Object receiver, long index) {
        return send(receiver, (border, library, target) -> library.isArrayElementInsertable(target, index));
    }

    @Override
    @Boundary
    public final boolean isArrayElementRemovable(Object receiver, long index) {
        return send(receiver, (border, library, target) -> library.isArrayElementRemovable(target, index));
    }

    @Override
    @Boundary
    public final void writeArrayElement(Object receiver, long index, Object stored) {
        send(receiver, (border, library, target) -> {
            library.writeArrayElement(target, index, border.outward(stored));
            return true;
        });
    }

    @Override
    @Boundary
    public final void removeArrayElement(Object receiver, long index) {
        send(receiver, (border, library, target) -> {
            library.removeArrayElement(target, index);
            return true;
        });
    }

    @Override
    @Boundary
    public final boolean hasHashEntries(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasHashEntries(target));
    }

    @Override
    @Boundary
    public final long getHashSize(Object receiver) {
        return send(receiver, (border, library, target) -> library.getHashSize(target));
    }

    @Override
    @Boundary
    public final boolean isHashEntryReadable(Object receiver, Object key) {
        return send(receiver, (border, library, target) -> library.isHashEntryReadable(target, border.outward(key)));
    }

    @Override
    @Boundary
    public final boolean isHashEntryModifiable(Object receiver, Object key) {
        return send(receiver, (border, library, target) -> library.isHashEntryModifiable(target, border.outward(key)));
    }

    @Override
    @Boundary
    public final boolean isHashEntryInsertable(Object receiver, Object key) {
        return send(receiver, (border, library, target) -> library.isHashEntryInsertable(target, border.outward(key)));
    }

    @Override
    @Boundary
    public final boolean isHashEntryRemovable(Object receiver, Object key) {
        return send(receiver, (border, library, target) -> library.isHashEntryRemovable(target, border.outward(key)));
    }

    @Override
    @Boundary
    public final Object readHashValue(Object receiver, Object key) {
        return fetch(receiver, (border, library, target) -> library.readHashValue(target, border.outward(key)));
    }

    @Override
    @Boundary
    public final void writeHashEntry(Object receiver, Object key, Object stored) {
        send(receiver, (border, library, target) -> {
            library.writeHashEntry(target, border.outward(key), border.outward(stored));
            return true;
        });
    }

    @Override
    @Boundary
    public final void removeHashEntry(Object receiver, Object key) {
        send(receiver, (border, library, target) -> {
            library.removeHashEntry(target, border.outward(key));
            return true;
        });
    }

    @Override
    @Boundary
    public final Object getHashEntriesIterator(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getHashEntriesIterator(target));
    }

    @Override
    @Boundary
    public final boolean hasIterator(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasIterator(target));
    }

    @Override
    @Boundary
    public final Object getIterator(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getIterator(target));
    }

    @Override
    @Boundary
    public final boolean isIterator(Object receiver) {
        return send(receiver, (border, library, target) -> library.isIterator(target));
    }

    @Override
    @Boundary
    public final boolean hasIteratorNextElement(Object receiver) {
        return send(receiver, (border, library, target) -> library.hasIteratorNextElement(target));
    }

    @Override
    @Boundary
    public final Object getIteratorNextElement(Object receiver) {
        return fetch(receiver, (border, library, target) -> library.getIteratorNextElement(target));
    }
}
