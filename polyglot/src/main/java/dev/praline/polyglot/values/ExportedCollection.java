package dev.praline.polyglot.values;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;

/** The messages of {@link Exported} for arrays, hashes and iterators. */
@ExportLibrary(InteropLibrary.class)
abstract class ExportedCollection extends ExportedObject {
    ExportedCollection(Border border, Object value) {
        super(border, value);
    }

    @ExportMessage
    final boolean hasArrayElements() {
        return border.ask(() -> library.hasArrayElements(value));
    }

    @ExportMessage
    final long getArraySize() {
        return border.run(() -> library.getArraySize(value));
    }

    @ExportMessage
    final boolean isArrayElementReadable(long index) {
        return border.ask(() -> library.isArrayElementReadable(value, index));
    }

    @ExportMessage
    final boolean isArrayElementModifiable(long index) {
        return border.ask(() -> library.isArrayElementModifiable(value, index));
    }

    @ExportMessage
    final boolean isArrayElementInsertable(long index) {
        return border.ask(() -> library.isArrayElementInsertable(value, index));
    }

    @ExportMessage
    final boolean isArrayElementRemovable(long index) {
        return border.ask(() -> library.isArrayElementRemovable(value, index));
    }

    @ExportMessage
    final Object readArrayElement(long index) {
        return border.outward(border.run(() -> library.readArrayElement(value, index)));
    }

    @ExportMessage
    final void writeArrayElement(long index, Object stored) {
        border.run(() -> {
            library.writeArrayElement(value, index, border.inward(stored));
            return true;
        });
    }

    @ExportMessage
    final void removeArrayElement(long index) {
        border.run(() -> {
            library.removeArrayElement(value, index);
            return true;
        });
    }

    @ExportMessage
    final boolean hasHashEntries() {
        return border.ask(() -> library.hasHashEntries(value));
    }

    @ExportMessage
    final long getHashSize() {
        return border.run(() -> library.getHashSize(value));
    }

    @ExportMessage
    final boolean isHashEntryReadable(Object key) {
        return border.run(() -> library.isHashEntryReadable(value, border.inward(key)));
    }

    @ExportMessage
    final boolean isHashEntryModifiable(Object key) {
        return border.run(() -> library.isHashEntryModifiable(value, border.inward(key)));
    }

    @ExportMessage
    final boolean isHashEntryInsertable(Object key) {
        return border.run(() -> library.isHashEntryInsertable(value, border.inward(key)));
    }

    @ExportMessage
    final boolean isHashEntryRemovable(Object key) {
        return border.run(() -> library.isHashEntryRemovable(value, border.inward(key)));
    }

    @ExportMessage
    final Object readHashValue(Object key) {
        return border.outward(border.run(() -> library.readHashValue(value, border.inward(key))));
    }

    @ExportMessage
    final void writeHashEntry(Object key, Object stored) {
        border.run(() -> {
            library.writeHashEntry(value, border.inward(key), border.inward(stored));
            return true;
        });
    }

    @ExportMessage
    final void removeHashEntry(Object key) {
        border.run(() -> {
            library.removeHashEntry(value, border.inward(key));
            return true;
        });
    }

    @ExportMessage
    final Object getHashEntriesIterator() {
        return border.outward(border.run(() -> library.getHashEntriesIterator(value)));
    }

    @ExportMessage
    final boolean hasIterator() {
        return border.ask(() -> library.hasIterator(value));
    }

    @ExportMessage
    final Object getIterator() {
        return border.outward(border.run(() -> library.getIterator(value)));
    }

    @ExportMessage
    final boolean isIterator() {
        return border.ask(() -> library.isIterator(value));
    }

    @ExportMessage
    final boolean hasIteratorNextElement() {
        return border.run(() -> library.hasIteratorNextElement(value));
    }

    @ExportMessage
    final Object getIteratorNextElement() {
        return border.outward(border.run(() -> library.getIteratorNextElement(value)));
    }
}
