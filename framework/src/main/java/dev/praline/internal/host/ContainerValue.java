package dev.praline.internal.host;

import dev.praline.internal.embed.ContextState;
import dev.praline.internal.embed.LanguageSession;
import org.jspecify.annotations.Nullable;

/** The part of a value that has elements or entries, or is iterated. */
abstract class ContainerValue extends ContextValue {
    ContainerValue(ContextState context, @Nullable LanguageSession language, Object guest) {
        super(context, language, guest);
    }

    @Override
    public boolean hasArrayElements() {
        return ask(library -> library.hasArrayElements(guest));
    }

    @Override
    public long getArraySize() {
        return send("has no elements", library -> library.getArraySize(guest));
    }

    @Override
    public GuestValue getArrayElement(long index) {
        return valueOf(send("has no elements", library -> library.readArrayElement(guest, index)));
    }

    @Override
    public void setArrayElement(long index, @Nullable Object value) {
        send("has no elements that can be written", library -> {
            library.writeArrayElement(guest, index, toGuest(value));
            return true;
        });
    }

    @Override
    public void removeArrayElement(long index) {
        send("has no elements that can be removed", library -> {
            library.removeArrayElement(guest, index);
            return true;
        });
    }

    @Override
    public boolean hasHashEntries() {
        return ask(library -> library.hasHashEntries(guest));
    }

    long getHashSize() {
        return send("has no entries", library -> library.getHashSize(guest));
    }

    @Nullable
    GuestValue getHashValue(@Nullable Object key) {
        Object guestKey = toGuest(key);
        return ask(library -> library.isHashEntryReadable(guest, guestKey))
                ? valueOf(send("has no entries", library -> library.readHashValue(guest, guestKey)))
                : null;
    }

    void putHashEntry(@Nullable Object key, @Nullable Object value) {
        send("has no entries that can be written", library -> {
            library.writeHashEntry(guest, toGuest(key), toGuest(value));
            return true;
        });
    }

    void removeHashEntry(@Nullable Object key) {
        send("has no entries that can be removed", library -> {
            if (library.isHashEntryExisting(guest, toGuest(key))) {
                library.removeHashEntry(guest, toGuest(key));
            }
            return true;
        });
    }

    GuestValue getHashKeysIterator() {
        return valueOf(send("has no entries", library -> library.getHashKeysIterator(guest)));
    }

    @Override
    public boolean hasIterator() {
        return ask(library -> library.hasIterator(guest));
    }

    GuestValue getIterator() {
        return valueOf(send("cannot be iterated", library -> library.getIterator(guest)));
    }

    boolean hasIteratorNextElement() {
        return send("is no iterator", library -> library.hasIteratorNextElement(guest));
    }

    GuestValue getIteratorNextElement() {
        return valueOf(send("is no iterator", library -> library.getIteratorNextElement(guest)));
    }
}
