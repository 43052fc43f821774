package dev.praline;

import dev.praline.internal.embed.LanguageSession;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.source.Source;
import org.jspecify.annotations.Nullable;

/** Calls a language's protected methods on behalf of its context, which lives in another package. */
final class LanguageDriver<C> implements LanguageSession {
    private final Language<C> language;

    LanguageDriver(Language<C> language, Language.Env env) {
        this.language = language;
        language.context = language.createContext(env);
    }

    @Override
    public void initialize() {
        language.initializeContext(language.context());
    }

    @Override
    public CallTarget parse(Source source) {
        return language.parse(new Language.ParsingRequest(source));
    }

    @Override
    public @Nullable Object scope() {
        return language.getScope(language.context());
    }

    @Override
    public String display(Object value) {
        return language.toDisplayString(language.context(), value);
    }

    @Override
    public @Nullable RootNode parseInline(Source source, Node location) {
        return language.parse(new Language.InlineParsingRequest(source, location));
    }

    @Override
    public void finish() {
        language.finalizeContext(language.context());
    }

    @Override
    public void dispose() {
        language.disposeContext(language.context());
    }
}
