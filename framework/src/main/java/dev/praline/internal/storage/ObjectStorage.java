package dev.praline.internal.storage;

import org.jspecify.annotations.Nullable;

/** The fields that every dynamic object has: 48 bytes with compressed pointers. Languages must not touch them. */
public abstract class ObjectStorage {
    static final int NUMBER_FIELDS = 1;
    static final int REFERENCE_FIELDS = 3;

    public Layout layout;

    public long number0;

    public @Nullable Object reference0;
    public @Nullable Object reference1;
    public @Nullable Object reference2;

    /** The numbers and references that do not fit in the fields. */
    public long @Nullable [] moreNumbers;

    public @Nullable Object @Nullable [] moreReferences;

    /** The store of the {@link Elements}. */
    public @Nullable Object elements;

    /** Only stores its argument, so that the evaluator can keep a new object virtual. */
    protected ObjectStorage(Layout layout) {
        this.layout = layout;
    }
}
