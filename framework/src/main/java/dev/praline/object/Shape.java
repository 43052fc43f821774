package dev.praline.object;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.internal.storage.Layout;
import dev.praline.internal.storage.Property;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The keys of an object and where it keeps their values. A language builds one empty shape per kind of object and
 * passes it to {@link DynamicObject}'s constructor; all others derive from those, and live as long as they do.
 */
public final class Shape extends Layout {
    private Shape(@Nullable Object dynamicType) {
        super(dynamicType);
    }

    private Shape(Shape parent, @Nullable Property added) {
        super(parent, added);
    }

    public static Builder newBuilder() {
        return new Builder();
    }

    /** Returns what {@link Builder#dynamicType} was given. For a constant shape this is a constant. */
    public @Nullable Object getDynamicType() {
        return familyType();
    }

    /** Whether objects of this shape keep their properties in a hash table, so that the shape lists no keys. */
    public boolean isDictionary() {
        return isDictionaryLayout();
    }

    /** Returns the keys in the order of their addition. Elements are never part of a shape. */
    @Boundary
    public List<Object> getKeyList() {
        return List.of(keys());
    }

    @Override
    protected Layout derive(@Nullable Property added) {
        return new Shape(this, added);
    }

    @Override
    public String toString() {
        return isDictionary() ? "Shape(dictionary)" : "Shape" + getKeyList();
    }

    /** Builds empty shapes. */
    public static final class Builder {
        private @Nullable Object dynamicType;

        private Builder() {}

        /** Attaches a value of the language's, such as a guest class, to the shape and all that derive from it. */
        public Builder dynamicType(Object type) {
            dynamicType = type;
            return this;
        }

        /** A new empty shape. Build it once for each kind of object, or sites will never see the same shape twice. */
        @Boundary
        public Shape build() {
            return new Shape(dynamicType);
        }
    }
}
