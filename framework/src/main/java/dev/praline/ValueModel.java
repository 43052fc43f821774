package dev.praline;

import org.jspecify.annotations.Nullable;

/** Tells the host what a language's values are. The defaults suit a language whose values are plain Java ones. */
public interface ValueModel {
    /** The model in which guest values and Java's are the same. */
    ValueModel PLAIN = new ValueModel() {};

    /** The value as the language prints it. */
    default String toDisplayString(Object value) {
        return value.toString();
    }

    /** The value as null, a {@link Boolean}, a {@link Number} or a {@link String} if it is one, and otherwise itself. */
    default @Nullable Object toHost(Object value) {
        return value;
    }

    /**
     * The guest value for a Java one.
     *
     * @throws IllegalArgumentException if the language has none
     */
    default Object toGuest(@Nullable Object value) {
        if (value == null) {
            throw new IllegalArgumentException("The language has no value for null");
        }
        return value;
    }

    /** What calling the value calls now, or null if it cannot be called. */
    default @Nullable CallTarget findCallTarget(Object value) {
        return value instanceof CallTarget target ? target : null;
    }
}
