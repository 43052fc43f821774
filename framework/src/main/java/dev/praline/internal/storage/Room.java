package dev.praline.internal.storage;

import dev.praline.Assumption;

/** The size for objects that come to have a layout. It holds until one of them turns out to need more. */
record Room(int size, Assumption suffices) {
    Room(int size) {
        this(size, Assumption.create("objects are large enough"));
    }
}
