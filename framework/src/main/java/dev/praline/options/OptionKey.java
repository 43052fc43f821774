package dev.praline.options;

import java.util.OptionalLong;

/**
 * The declaration of one option. A language's own options start with its id and a dot, as in {@code sl.verbose}.
 *
 * @param <T> the type of the option's value
 */
public final class OptionKey<T> {
    private final String name;
    private final OptionType<T> type;
    private final T defaultValue;
    private final String help;

    /** An option of any type. The static methods make those of the usual ones. */
    public OptionKey(String name, OptionType<T> type, T defaultValue, String help) {
        this.name = name;
        this.type = type;
        this.defaultValue = defaultValue;
        this.help = help;
    }

    /** An option that is off unless given. */
    public static OptionKey<Boolean> flag(String name, String help) {
        return new OptionKey<>(name, new OptionTypes.Flag(), false, help);
    }

    /** A whole number of at least {@code minimum}. */
    public static OptionKey<Integer> count(String name, int minimum, int defaultValue, String help) {
        return new OptionKey<>(name, new OptionTypes.Count(minimum), defaultValue, help);
    }

    /** A text that help calls {@code label}. It is empty only if the option is not given. */
    public static OptionKey<String> text(String name, String label, String help) {
        return new OptionKey<>(name, new OptionTypes.Text(label, false), "", help);
    }

    /** A text that may be left out, as in {@code --name[=LABEL]}. See {@link OptionValues#hasBeenSet}. */
    public static OptionKey<String> optionalText(String name, String label, String help) {
        return new OptionKey<>(name, new OptionTypes.Text(label, true), "", help);
    }

    /** A random seed, absent unless given. */
    public static OptionKey<OptionalLong> seed(String name, String help) {
        return new OptionKey<>(name, new OptionTypes.Seed(), OptionalLong.empty(), help);
    }

    /** A time in milliseconds, written with a unit as in {@code 1.5s}. It is 0 unless given. */
    public static OptionKey<Long> milliseconds(String name, String help) {
        return new OptionKey<>(name, new OptionTypes.Milliseconds(), 0L, help);
    }

    /** One of an enum's constants, written in lower case with hyphens. */
    public static <E extends Enum<E>> OptionKey<E> choice(String name, E defaultValue, String help) {
        return new OptionKey<>(name, new OptionTypes.Choice<>(defaultValue.getDeclaringClass()), defaultValue, help);
    }

    public String getName() {
        return name;
    }

    public OptionType<T> getType() {
        return type;
    }

    public T getDefaultValue() {
        return defaultValue;
    }

    /** The description that the launcher's {@code --help} shows. */
    public String getHelp() {
        return help;
    }

    T parse(String text) {
        try {
            return type.parse(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "Invalid value '" + text + "' for option '" + name + "': " + e.getMessage(), e);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
