package dev.praline.embed;

import dev.praline.ErrorFormat;
import dev.praline.Language;
import dev.praline.internal.embed.Languages;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.options.OptionKey;
import java.util.ArrayList;
import java.util.List;

/**
 * What is known of an installed language before it is started.
 *
 * @param entryPoint the global that a program must define, or the empty string
 * @param options every option that applies to it: the runtime's, then its own
 */
public record LanguageInfo(String id, String name, String entryPoint, List<OptionKey<?>> options, ErrorFormat errors) {
    /** The ids of the installed languages, in alphabetical order. */
    public static List<String> installedIds() {
        return Languages.instantiateInstalled().keySet().stream().sorted().toList();
    }

    /**
     * Describes the language with this id.
     *
     * @throws IllegalArgumentException if no such language is installed
     */
    public static LanguageInfo of(String id) {
        Language<?> language = Languages.select(Languages.instantiateInstalled(), id);
        Language.Registration registration = Languages.registrationOf(language);
        List<OptionKey<?>> options = new ArrayList<>(RuntimeOptions.ALL);
        options.addAll(language.getOptionKeys());
        return new LanguageInfo(
                id, registration.name(), registration.entryPoint(), List.copyOf(options), language.getErrorFormat());
    }
}
