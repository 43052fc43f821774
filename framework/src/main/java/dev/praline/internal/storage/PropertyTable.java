package dev.praline.internal.storage;

import org.jspecify.annotations.Nullable;

/** A layout's properties by key. Its fields are final, so it may be published through a race. */
final class PropertyTable {
    private final Property[] properties;
    private final KeyIndex index;

    PropertyTable(Property[] properties) {
        this.properties = properties;
        this.index = new KeyIndex(properties.length);
        for (Property property : properties) {
            index.add(property.key);
        }
    }

    @Nullable
    Property find(Object key) {
        int position = index.find(key);
        return position < 0 ? null : properties[position];
    }
}
