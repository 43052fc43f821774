package dev.praline.internal.storage;

import static dev.praline.internal.storage.ObjectStorage.NUMBER_FIELDS;
import static dev.praline.internal.storage.ObjectStorage.REFERENCE_FIELDS;

/**
 * A key and the place of its value. In compiled code a property is a constant, so each access folds to one field or
 * array element.
 */
@SuppressWarnings("NullAway") // The layout that holds a property vouches that its place exists and is filled.
public final class Property {
    final Object key;
    final Kind kind;

    /** The position among the layout's numbers or among its references. */
    private final int index;

    Property(Object key, Kind kind, int index) {
        this.key = key;
        this.kind = kind;
        this.index = index;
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

    long getBits(ObjectStorage object) {
        return switch (index) {
            case 0 -> object.number0;
            case 1 -> object.number1;
            case 2 -> object.number2;
            case 3 -> object.number3;
            default -> object.moreNumbers[index - NUMBER_FIELDS];
        };
    }

    void setBits(ObjectStorage object, long bits) {
        switch (index) {
            case 0 -> object.number0 = bits;
            case 1 -> object.number1 = bits;
            case 2 -> object.number2 = bits;
            case 3 -> object.number3 = bits;
            default -> object.moreNumbers[index - NUMBER_FIELDS] = bits;
        }
    }

    private Object getReference(ObjectStorage object) {
        return switch (index) {
            case 0 -> object.reference0;
            case 1 -> object.reference1;
            case 2 -> object.reference2;
            default -> object.moreReferences[index - REFERENCE_FIELDS];
        };
    }

    private void setReference(ObjectStorage object, Object value) {
        switch (index) {
            case 0 -> object.reference0 = value;
            case 1 -> object.reference1 = value;
            case 2 -> object.reference2 = value;
            default -> object.moreReferences[index - REFERENCE_FIELDS] = value;
        }
    }
}
