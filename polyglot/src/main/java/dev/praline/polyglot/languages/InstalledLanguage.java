package dev.praline.polyglot.languages;

import dev.praline.Language;
import dev.praline.internal.embed.Languages;
import java.util.function.Supplier;

/** A Praline language, and the class that stands for it in Truffle. */
final class InstalledLanguage {
    private final Supplier<? extends Language<?>> factory;
    private final Class<?> truffleClass;
    private final Language.Registration registration;
    private final Options options;
    private final boolean allowsThreads;

    InstalledLanguage(Supplier<? extends Language<?>> factory, Class<?> truffleClass) {
        Language<?> sample = factory.get();
        this.factory = factory;
        this.truffleClass = truffleClass;
        this.registration = Languages.registrationOf(sample);
        this.options = new Options(registration.id(), sample.getOptionKeys());
        this.allowsThreads = Languages.allowsThreads(sample);
    }

    String id() {
        return registration.id();
    }

    String name() {
        return registration.name();
    }

    String mimeType() {
        return "application/x-" + id();
    }

    Options options() {
        return options;
    }

    boolean allowsThreads() {
        return allowsThreads;
    }

    Language<?> newLanguage() {
        return factory.get();
    }

    String truffleClassName() {
        return truffleClass.getName();
    }

    Object newTruffleLanguage() {
        try {
            return truffleClass.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Could not create " + truffleClassName() + " for " + id(), e);
        }
    }
}
