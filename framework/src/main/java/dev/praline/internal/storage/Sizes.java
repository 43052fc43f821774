package dev.praline.internal.storage;

import org.jspecify.annotations.Nullable;

/**
 * A chain of subclasses that each add fields to the one before. Size 0 adds none. A field is the same in every larger
 * size, so objects of different sizes share their layouts.
 */
public abstract class Sizes {
    private final int[] numbers;
    private final int[] references;

    /** For each size, how many fields it has beyond those of size 0. */
    protected Sizes(int[] numbers, int[] references) {
        this.numbers = numbers;
        this.references = references;
    }

    protected abstract boolean isAtLeast(Object object, int size);

    protected abstract long getNumber(Object object, int field);

    protected abstract void setNumber(Object object, int field, long bits);

    protected abstract @Nullable Object getReference(Object object, int field);

    protected abstract void setReference(Object object, int field, @Nullable Object value);

    final int largest() {
        return numbers.length - 1;
    }

    /** The smallest size with that many fields in all, or one more than the largest. */
    final int toHold(int numberCount, int referenceCount) {
        int size = 0;
        while (size < numbers.length
                && (numberCount > ObjectStorage.NUMBER_FIELDS + numbers[size]
                        || referenceCount > ObjectStorage.REFERENCE_FIELDS + references[size])) {
            size++;
        }
        return size;
    }
}
