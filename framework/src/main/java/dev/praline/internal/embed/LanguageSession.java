package dev.praline.internal.embed;

import dev.praline.CallTarget;
import dev.praline.ValueModel;
import dev.praline.source.Source;
import org.jspecify.annotations.Nullable;

/** A language with its state in one context. */
public interface LanguageSession {
    void initialize();

    CallTarget parse(Source source);

    @Nullable
    Object findGlobal(String name);

    ValueModel values();

    void finish();

    void dispose();
}
