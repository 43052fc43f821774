package dev.praline.polyglot.languages;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.provider.TruffleLanguageProvider;
import java.util.Collection;
import java.util.List;

/**
 * Provides a hidden language that does nothing. It is the provider that Truffle meets first, and initializing it defines
 * those of the installed languages.
 */
@TruffleLanguage.Registration(id = "praline", name = "Praline", internal = true)
public class HiddenProvider extends TruffleLanguageProvider {
    static final Providers PROVIDERS = new Providers();

    private static final class Nothing extends TruffleLanguage<Object> {
        @Override
        protected Object createContext(Env env) {
            return env;
        }
    }

    public HiddenProvider() {}

    /** For a place in the service file that no language needs. */
    HiddenProvider(int unusedIndex) {}

    @Override
    protected String getLanguageClassName() {
        return Nothing.class.getName();
    }

    @Override
    protected Object create() {
        return new Nothing();
    }

    @Override
    protected Collection<String> getServicesClassNames() {
        return List.of();
    }

    @Override
    protected List<?> createFileTypeDetectors() {
        return List.of();
    }
}
