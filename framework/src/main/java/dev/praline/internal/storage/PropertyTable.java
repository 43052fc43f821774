package dev.praline.internal.storage;

import org.jspecify.annotations.Nullable;

/**
 * A layout's properties by key. It is not a {@code HashMap}, whose calls of {@code hashCode} and {@code equals} see
 * every class in the JVM and so are never inlined. Its one field is final, so it may be published through a race.
 */
final class PropertyTable {
    private final @Nullable Property[] slots;

    PropertyTable(Property[] properties) {
        slots = new Property[Integer.highestOneBit(properties.length + 1) * 4];
        for (Property property : properties) {
            slots[slotOf(property.key)] = property;
        }
    }

    @Nullable
    Property find(Object key) {
        return slots[slotOf(key)];
    }

    /** Returns the slot that holds the key, or the free one where it belongs. */
    private int slotOf(Object key) {
        int mask = slots.length - 1;
        for (int slot = key.hashCode() & mask; ; slot = (slot + 1) & mask) {
            Property property = slots[slot];
            if (property == null || property.key == key || key.equals(property.key)) {
                return slot;
            }
        }
    }
}
