package dev.praline.internal.storage;

import org.jspecify.annotations.Nullable;

/**
 * A key and the place of its value. In compiled code a property is a constant, so each access folds to one field or
 * array element.
 */
@SuppressWarnings("NullAway") // The layout that holds a property vouches that its place exists and is filled.
public final class Property {
    final Object key;
    final Kind kind;

    /** The number of a field of this kind, or the complement of an index in the array. */
    private final int place;

    private final @Nullable Sizes sizes;

    private Property(Object key, Kind kind, int place, @Nullable Sizes sizes) {
        this.key = key;
        this.kind = kind;
        this.place = place;
        this.sizes = sizes;
    }

    static Property inField(Object key, Kind kind, int field, @Nullable Sizes sizes) {
        return new Property(key, kind, field, sizes);
    }

    static Property inArray(Object key, Kind kind, int index) {
        return new Property(key, kind, ~index, null);
    }

    boolean isInField() {
        return place >= 0;
    }

    Object get(ObjectStorage object) {
        return kind == Kind.REFERENCE ? getReference(object) : kind.box(getBits(object));
    }

    /** Stores a value that this property's kind holds. */
    void set(ObjectStorage object, Object value) {
        if (kind == Kind.REFERENCE) {
            setReference(object, value);
        } else {
            setBits(object, kind.unbox(value));
        }
    }

    /** Reads the value, and leaves nothing that would keep it alive. */
    Object take(ObjectStorage object) {
        Object value = get(object);
        if (kind == Kind.REFERENCE) {
            setReference(object, null);
        }
        return value;
    }

    long getBits(ObjectStorage object) {
        if (place == 0) {
            return object.number0;
        }
        return place < 0 ? object.moreNumbers[~place] : sizes.getNumber(object, place - ObjectStorage.NUMBER_FIELDS);
    }

    void setBits(ObjectStorage object, long bits) {
        if (place == 0) {
            object.number0 = bits;
        } else if (place < 0) {
            object.moreNumbers[~place] = bits;
        } else {
            sizes.setNumber(object, place - ObjectStorage.NUMBER_FIELDS, bits);
        }
    }

    private Object getReference(ObjectStorage object) {
        if (place < 0) {
            return object.moreReferences[~place];
        }
        return switch (place) {
            case 0 -> object.reference0;
            case 1 -> object.reference1;
            case 2 -> object.reference2;
            default -> sizes.getReference(object, place - ObjectStorage.REFERENCE_FIELDS);
        };
    }

    private void setReference(ObjectStorage object, @Nullable Object value) {
        if (place < 0) {
            object.moreReferences[~place] = value;
            return;
        }
        switch (place) {
            case 0 -> object.reference0 = value;
            case 1 -> object.reference1 = value;
            case 2 -> object.reference2 = value;
            default -> sizes.setReference(object, place - ObjectStorage.REFERENCE_FIELDS, value);
        }
    }
}
