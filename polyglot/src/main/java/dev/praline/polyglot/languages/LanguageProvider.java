package dev.praline.polyglot.languages;

import com.oracle.truffle.api.TruffleFile;
import com.oracle.truffle.api.provider.TruffleLanguageProvider;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Provides one installed language. {@link Providers} defines a subclass with its registration. */
abstract class LanguageProvider extends TruffleLanguageProvider implements TruffleFile.FileTypeDetector {
    private final InstalledLanguage language;

    LanguageProvider(int index) {
        this.language = HiddenProvider.PROVIDERS.language(index);
    }

    @Override
    protected String getLanguageClassName() {
        return language.truffleClassName();
    }

    @Override
    protected Object create() {
        return language.newTruffleLanguage();
    }

    @Override
    protected Collection<String> getServicesClassNames() {
        return List.of();
    }

    @Override
    protected List<?> createFileTypeDetectors() {
        return List.of(this);
    }

    @Override
    public @Nullable String findMimeType(TruffleFile file) {
        String name = file.getName();
        return name != null && name.endsWith('.' + language.id()) ? language.mimeType() : null;
    }

    @Override
    public @Nullable Charset findEncoding(TruffleFile file) {
        return null;
    }
}
