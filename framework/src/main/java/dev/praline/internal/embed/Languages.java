package dev.praline.internal.embed;

import dev.praline.Language;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Finds languages. */
public final class Languages {
    /** The classes that each loader provides. Searching for them takes longer than all else in creating a context. */
    private static final Map<@Nullable ClassLoader, List<WeakReference<Class<?>>>> PROVIDED =
            Collections.synchronizedMap(new WeakHashMap<>());

    private Languages() {}

    /** A new instance of every language that the thread's context class loader provides, by id. */
    public static Map<String, Language<?>> instantiateInstalled() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        List<Language<?>> known = instantiate(PROVIDED.get(loader));
        Map<String, Language<?>> languages = new LinkedHashMap<>();
        for (Language<?> language : known != null ? known : search(loader)) {
            String id = registrationOf(language).id();
            Language<?> rival = languages.put(id, language);
            if (rival != null) {
                throw new IllegalStateException("Both " + rival.getClass().getName() + " and "
                        + language.getClass().getName() + " have the language id '" + id + "'");
            }
        }
        return languages;
    }

    private static List<Language<?>> search(@Nullable ClassLoader loader) {
        List<Language<?>> found = new ArrayList<>();
        List<WeakReference<Class<?>>> classes = new ArrayList<>();
        for (Language<?> language : ServiceLoader.load(Language.class, loader)) {
            found.add(language);
            classes.add(new WeakReference<>(language.getClass()));
        }
        PROVIDED.put(loader, classes);
        return found;
    }

    /** Returns null if only a {@link ServiceLoader} can do it, as for a class in a closed package of a module. */
    private static @Nullable List<Language<?>> instantiate(@Nullable List<WeakReference<Class<?>>> classes) {
        if (classes == null) {
            return null;
        }
        List<Language<?>> made = new ArrayList<>();
        for (WeakReference<Class<?>> reference : classes) {
            Class<?> type = reference.get();
            if (type == null) {
                return null;
            }
            try {
                made.add((Language<?>) type.getConstructor().newInstance());
            } catch (ReflectiveOperationException e) {
                return null;
            }
        }
        return made;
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
