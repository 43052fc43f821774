package dev.praline.tck.interop;

import dev.praline.interop.InteropException;
import dev.praline.interop.InteropLibrary;
import dev.praline.interop.InvalidArrayIndexException;
import dev.praline.interop.StopIterationException;
import dev.praline.interop.UnknownIdentifierException;
import dev.praline.interop.UnknownKeyException;
import dev.praline.interop.UnsupportedTypeException;
import dev.praline.tck.internal.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The rules for members, array elements, hash entries and iterators. Of many, the first few are tried. */
record ContainerRules(Interview interview, InteropLibrary library, Object value) {
    private static final InteropLibrary ANY = InteropLibrary.getUncached();
    private static final int SAMPLE = 20;
    private static final String ABSENT = "no member is called this";

    /** Not every added member can be removed again, so each has a name of its own, which later rounds skip. */
    private static final String ADDED = "addedByTheTck";

    /** One place in a container, with the messages that concern it. */
    private record Place(
            String name,
            Class<? extends InteropException> refusal,
            boolean readable,
            boolean modifiable,
            boolean insertable,
            boolean removable,
            Interview.Message<Object> read,
            Writer write,
            Interview.Action remove) {}

    private interface Writer {
        void write(Object stored) throws InteropException;
    }

    void check() {
        checkMembers();
        checkElements();
        checkEntries();
        checkIteration();
    }

    private void checkMembers() {
        boolean hasMembers = interview.ask("hasMembers", () -> library.hasMembers(value));
        List<Object> names = interview
                .value(hasMembers, "getMembers", () -> library.getMembers(value), "an array", ANY::hasArrayElements)
                .map(array -> sample("the members", array))
                .orElse(List.of());
        for (Object listed : names) {
            if (!(Values.toHost(listed) instanceof String name)) {
                interview.require(false, "getMembers must give strings");
            } else if (!name.startsWith(ADDED)) {
                interview.require(
                        library.isMemberExisting(value, name), "getMembers lists '" + name + "', which does not exist");
                checkMember(name);
            }
        }
        interview.require(
                hasMembers || !(library.isMemberExisting(value, ABSENT) || library.isMemberInsertable(value, ABSENT)),
                "without hasMembers, no member exists or is insertable");
        checkMember(ABSENT);
        checkInsertion();
    }

    private void checkMember(String name) {
        String place = "member '" + name + "'";
        boolean quiet =
                !library.hasMemberReadSideEffects(value, name) && !library.hasMemberWriteSideEffects(value, name);
        if (quiet) {
            checkPlace(new Place(
                    place,
                    UnknownIdentifierException.class,
                    library.isMemberReadable(value, name),
                    library.isMemberModifiable(value, name),
                    library.isMemberInsertable(value, name),
                    library.isMemberRemovable(value, name),
                    () -> library.readMember(value, name),
                    stored -> library.writeMember(value, name, stored),
                    () -> library.removeMember(value, name)));
        }
        if (!interview.ask("isMemberInvocable('" + name + "')", () -> library.isMemberInvocable(value, name))
                && quiet) {
            interview.fails(
                    "invoking " + place, UnknownIdentifierException.class, () -> library.invokeMember(value, name));
        }
    }

    private void checkInsertion() {
        String name = IntStream.range(0, Short.MAX_VALUE)
                .mapToObj(i -> ADDED + i)
                .filter(free -> !library.isMemberExisting(value, free))
                .findFirst()
                .orElse(ABSENT);
        if (!library.isMemberInsertable(value, name) || !interview.ask("inserting a member", () -> insert(name))) {
            return;
        }
        interview.require(library.isMemberExisting(value, name), "an inserted member must exist");
        if (library.isMemberRemovable(value, name)) {
            interview.performs("removing a member", () -> library.removeMember(value, name));
            interview.require(!library.isMemberExisting(value, name), "a removed member must not exist");
        }
    }

    private boolean insert(String name) throws InteropException {
        try {
            library.writeMember(value, name, true);
            return true;
        } catch (UnsupportedTypeException notForBooleans) {
            return false;
        }
    }

    private void checkElements() {
        boolean isArray = interview.ask("hasArrayElements", () -> library.hasArrayElements(value));
        long size = interview
                .when(isArray, "getArraySize", () -> library.getArraySize(value))
                .orElse(0L);
        interview.require(size >= 0, "getArraySize must not be negative");
        // An index that is cut to 32 bits would be that of the first element.
        long[] outside = {-1, size, size + (1L << Integer.SIZE) - size % (1L << Integer.SIZE)};
        for (long index : outside) {
            interview.require(
                    !library.isArrayElementExisting(value, index),
                    "element " + index + " is out of range, and must not exist");
        }
        LongStream.concat(LongStream.range(0, Math.min(size, SAMPLE)), LongStream.of(outside))
                .forEach(index -> checkPlace(new Place(
                        "element " + index,
                        InvalidArrayIndexException.class,
                        library.isArrayElementReadable(value, index),
                        library.isArrayElementModifiable(value, index),
                        library.isArrayElementInsertable(value, index),
                        library.isArrayElementRemovable(value, index),
                        () -> library.readArrayElement(value, index),
                        stored -> library.writeArrayElement(value, index, stored),
                        () -> library.removeArrayElement(value, index))));
    }

    private void checkEntries() {
        boolean isHash = interview.ask("hasHashEntries", () -> library.hasHashEntries(value));
        long size = interview
                .when(isHash, "getHashSize", () -> library.getHashSize(value))
                .orElse(0L);
        List<Object> keys = new ArrayList<>();
        Map<String, Interview.Message<Object>> iterators = new TreeMap<>(Map.of(
                "getHashEntriesIterator", () -> library.getHashEntriesIterator(value),
                "getHashKeysIterator", () -> library.getHashKeysIterator(value),
                "getHashValuesIterator", () -> library.getHashValuesIterator(value)));
        iterators.forEach((name, message) -> iterate(isHash, name, message).ifPresent(elements -> {
            interview.require(elements.size() == Math.min(size, SAMPLE), name + " must give getHashSize elements");
            if (name.contains("Keys")) {
                keys.addAll(elements);
            }
        }));
        keys.forEach(key -> interview.require(
                library.isHashEntryExisting(value, key),
                "the key " + InteropLibrary.display(key) + " is listed, but does not exist"));
        keys.add(ABSENT);
        for (Object key : keys) {
            checkPlace(new Place(
                    "entry " + InteropLibrary.display(key),
                    UnknownKeyException.class,
                    library.isHashEntryReadable(value, key),
                    library.isHashEntryModifiable(value, key),
                    library.isHashEntryInsertable(value, key),
                    library.isHashEntryRemovable(value, key),
                    () -> library.readHashValue(value, key),
                    stored -> library.writeHashEntry(value, key, stored),
                    () -> library.removeHashEntry(value, key)));
        }
    }

    private void checkPlace(Place place) {
        interview.answers.put(
                "what " + place.name + " allows",
                List.of(place.readable, place.modifiable, place.insertable, place.removable)
                        .toString());
        interview.require(
                !place.insertable || !(place.readable || place.modifiable || place.removable),
                place.name + " exists, so it must not be insertable");
        if (place.readable) {
            interview
                    .value(true, "reading " + place.name, place.read)
                    .filter(unused -> place.modifiable)
                    .filter(InteropLibrary::isValidValue)
                    // Writing a method back could turn it into a field.
                    .filter(stored -> place.removable || !ANY.isExecutable(stored))
                    .ifPresent(stored ->
                            interview.performs("writing back " + place.name, () -> place.write.write(stored)));
        } else {
            interview.fails("reading " + place.name, place.refusal, () -> place.read.send());
        }
        if (!place.modifiable && !place.insertable) {
            interview.fails("writing " + place.name, place.refusal, () -> place.write.write(true));
        }
        if (!place.removable) {
            interview.fails("removing " + place.name, place.refusal, place.remove);
        }
    }

    /** An iterator itself is not advanced, as that cannot be undone. */
    private void checkIteration() {
        iterate(
                interview.ask("hasIterator", () -> library.hasIterator(value)),
                "getIterator",
                () -> library.getIterator(value));
        boolean isIterator = interview.ask("isIterator", () -> library.isIterator(value));
        if (!interview
                .when(isIterator, "hasIteratorNextElement", () -> library.hasIteratorNextElement(value))
                .orElse(false)) {
            interview.fails(
                    "getIteratorNextElement",
                    StopIterationException.class,
                    () -> library.getIteratorNextElement(value));
        }
    }

    private List<Object> sample(String name, Object array) {
        return iterate(true, name, () -> ANY.getIterator(array)).orElse(List.of());
    }

    private Optional<List<Object>> iterate(boolean supported, String name, Interview.Message<Object> message) {
        return interview.when(supported, name, message).map(iterator -> {
            List<Object> elements = new ArrayList<>();
            interview.performs("iterating over " + name, () -> {
                while (elements.size() < SAMPLE && ANY.hasIteratorNextElement(iterator)) {
                    elements.add(ANY.getIteratorNextElement(iterator));
                }
            });
            if (elements.size() < SAMPLE) {
                interview.fails(
                        "going past the end of " + name,
                        StopIterationException.class,
                        () -> ANY.getIteratorNextElement(iterator));
            }
            return elements;
        });
    }
}
