package dev.praline.polyglot.languages;

import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.options.OptionKey;
import dev.praline.options.OptionValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.graalvm.options.OptionCategory;
import org.graalvm.options.OptionDescriptor;
import org.graalvm.options.OptionDescriptors;
import org.graalvm.options.OptionStability;
import org.graalvm.options.OptionType;

/**
 * A language's options and the runtime's, declared to the Graal SDK, which checks their values and hands them back as
 * text. There, every name starts with the language's id.
 */
final class Options {
    /** By Praline's names. */
    private final Map<String, OptionDescriptor> described = new LinkedHashMap<>();

    private final OptionDescriptors descriptors;

    Options(String id, List<OptionKey<?>> own) {
        RuntimeOptions.ALL.forEach(key -> described.put(key.getName(), describe(id + '.', key)));
        own.forEach(key -> described.put(key.getName(), describe("", key)));
        this.descriptors = OptionDescriptors.create(List.copyOf(described.values()));
    }

    private static <T> OptionDescriptor describe(String prefix, OptionKey<T> key) {
        OptionType<String> checkedText = new OptionType<>(key.getName(), text -> {
            OptionValues.defaults().with(key.getName(), text).get(key);
            return text;
        });
        String defaultText = key.getType().format(key.getDefaultValue());
        return OptionDescriptor.newBuilder(
                        new org.graalvm.options.OptionKey<>(defaultText, checkedText), prefix + key.getName())
                .help(key.getHelp())
                .category(OptionCategory.USER)
                .stability(OptionStability.STABLE)
                .build();
    }

    OptionDescriptors descriptors() {
        return descriptors;
    }

    /** What the Graal context was given and, for the rest, the system properties. */
    OptionValues valuesOf(org.graalvm.options.OptionValues given) {
        OptionValues values = OptionValues.fromSystemProperties();
        for (Map.Entry<String, OptionDescriptor> option : described.entrySet()) {
            if (given.hasBeenSet(option.getValue().getKey())) {
                values = values.with(
                        option.getKey(), (String) given.get(option.getValue().getKey()));
            }
        }
        return values;
    }
}
