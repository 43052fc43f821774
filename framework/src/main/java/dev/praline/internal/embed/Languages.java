package dev.praline.internal.embed;

import dev.praline.Language;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.ServiceLoader;

/** Finds languages. */
public final class Languages {
    private Languages() {}

    /** A new instance of every language that the thread's context class loader provides, by id. */
    public static Map<String, Language<?>> instantiateInstalled() {
        Map<String, Language<?>> languages = new LinkedHashMap<>();
        for (Language<?> language : ServiceLoader.load(Language.class)) {
            String id = registrationOf(language).id();
            Language<?> rival = languages.put(id, language);
            if (rival != null) {
                throw new IllegalStateException("Both " + rival.getClass().getName() + " and "
                        + language.getClass().getName() + " have the language id '" + id + "'");
            }
        }
        return languages;
    }

    public static Language.Registration registrationOf(Language<?> language) {
        Language.Registration registration = language.getClass().getAnnotation(Language.Registration.class);
        if (registration == null) {
            throw new IllegalStateException(language.getClass().getName() + " needs a @Language.Registration");
        }
        return registration;
    }

    /** Whether several threads may run in one context of the language at once. */
    public static boolean allowsThreads(Embeddable language) {
        return language.allowsThreads();
    }

    /**
     * Picks a language by its id.
     *
     * @throws IllegalArgumentException if there is no such language
     */
    public static Language<?> select(Map<String, Language<?>> languages, String id) {
        Language<?> language = languages.get(id);
        if (language == null) {
            throw new IllegalArgumentException(
                    "No language has the id '" + id + "'. Installed: " + languages.keySet() + ".");
        }
        return language;
    }
}
