package dev.praline.internal.storage;

/** How many values of one kind a layout keeps in fields, and how many in the array that follows them. */
record Extent(int inFields, int inArray) {
    static final Extent NONE = new Extent(0, 0);

    int count() {
        return inFields + inArray;
    }

    Extent plus(Property added) {
        return added.isInField() ? new Extent(inFields + 1, inArray) : new Extent(inFields, inArray + 1);
    }

    int arrayLength() {
        return inArray == 0 ? 0 : Math.max(2, Integer.highestOneBit(inArray - 1) * 2);
    }
}
