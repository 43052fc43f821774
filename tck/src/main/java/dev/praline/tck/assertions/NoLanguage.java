package dev.praline.tck.assertions;

import dev.praline.CallTarget;
import dev.praline.Language;

/** Gives a context to roots that have no language. */
@Language.Registration(id = "none", name = "No language")
final class NoLanguage extends Language<Object> {
    @Override
    protected Object createContext(Env env) {
        return this;
    }

    @Override
    protected CallTarget parse(ParsingRequest request) {
        throw new UnsupportedOperationException("A root with no language has no sources");
    }
}
