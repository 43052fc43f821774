package dev.praline.options;

/** How an option's values are written as text. */
public interface OptionType<T> {
    /** What help shows in place of the value, such as {@code N} or {@code silent|print|throw}. */
    String label();

    /**
     * Reads a value.
     *
     * @throws IllegalArgumentException with a message that says what was expected
     */
    T parse(String text);

    /** Whether the launcher takes the option with no value, which it then passes as the empty text. */
    default boolean isValueOptional() {
        return false;
    }

    /** Writes a value so that {@link #parse} reads it back. */
    default String format(T value) {
        return String.valueOf(value);
    }
}
