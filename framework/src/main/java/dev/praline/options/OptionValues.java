package dev.praline.options;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;

/** An immutable set of option values. An option that was not given has its default. */
public final class OptionValues {
    private static final String PROPERTY_PREFIX = "praline.";

    private final Map<String, String> textByName;

    private OptionValues(Map<String, String> textByName) {
        this.textByName = textByName;
    }

    /** Every option at its default, whatever the system properties say. */
    public static OptionValues defaults() {
        return new OptionValues(Map.of());
    }

    /** The options given as {@code -Dpraline.name=value}, as they stand now. */
    public static OptionValues fromSystemProperties() {
        Map<String, String> textByName = new HashMap<>();
        Properties properties = System.getProperties();
        for (String property : properties.stringPropertyNames()) {
            if (property.startsWith(PROPERTY_PREFIX)) {
                textByName.put(property.substring(PROPERTY_PREFIX.length()), properties.getProperty(property));
            }
        }
        return new OptionValues(textByName);
    }

    /**
     * The option's value. This parses text, so keep the result instead of asking on a hot path.
     *
     * @throws IllegalArgumentException if the option was given a value that it does not take
     */
    public <T> T get(OptionKey<T> key) {
        String text = textByName.get(key.getName());
        return text == null ? key.getDefaultValue() : key.parse(text);
    }

    /** Whether the option was given a value, even its default. */
    public boolean hasBeenSet(OptionKey<?> key) {
        return textByName.containsKey(key.getName());
    }

    /** These values, with one more or one replaced. */
    public <T> OptionValues with(OptionKey<T> key, T value) {
        return with(key.getName(), key.getType().format(value));
    }

    /** These values, with one more or one replaced, written as on the command line. */
    public OptionValues with(String name, String text) {
        Map<String, String> copy = new HashMap<>(textByName);
        copy.put(name, text);
        return new OptionValues(copy);
    }

    /**
     * Checks the values given for these options.
     *
     * @throws IllegalArgumentException for the first value that its option does not take
     */
    public void validate(Collection<OptionKey<?>> keys) {
        for (OptionKey<?> key : keys) {
            get(key);
        }
    }
}
