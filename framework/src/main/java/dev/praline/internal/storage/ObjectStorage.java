package dev.praline.internal.storage;

import org.jspecify.annotations.Nullable;

/** The fields of a dynamic object: exactly 64 bytes with compressed pointers. Languages must not touch them. */
public abstract class ObjectStorage {
    static final int NUMBER_FIELDS = 4;
    static final int REFERENCE_FIELDS = 3;

    /** The slot of {@link #extension} that holds the {@link Elements}. */
    static final int ELEMENTS_SLOT = 0;

    /** The slot of {@link #extension} that holds the numbers beyond the fields, as a {@code long[]}. */
    static final int NUMBERS_SLOT = 1;

    /** The slot of {@link #extension} at which the references beyond the fields start. */
    static final int FIRST_REFERENCE_SLOT = 2;

    public Layout layout;
    public long number0;
    public long number1;
    public long number2;
    public long number3;
    public @Nullable Object reference0;
    public @Nullable Object reference1;
    public @Nullable Object reference2;

    /** Whatever does not fit in the fields. One pointer serves all three uses, as most objects need none. */
    public @Nullable Object @Nullable [] extension;

    /** Only stores its argument, so that the evaluator can keep a new object virtual. */
    protected ObjectStorage(Layout layout) {
        this.layout = layout;
    }
}
