package dev.praline.internal.embed;

import dev.praline.CallTarget;
import dev.praline.nodes.Node;
import dev.praline.nodes.RootNode;
import dev.praline.source.Source;
import org.jspecify.annotations.Nullable;

/** A language with its state in one context. */
public interface LanguageSession {
    void initialize();

    CallTarget parse(Source source);

    @Nullable
    Object scope();

    String display(Object value);

    @Nullable
    RootNode parseInline(Source source, Node location);

    void finish();

    void dispose();
}
