package dev.praline.tck.snippets;

import dev.praline.Language;
import java.util.List;

/** Describes a language to {@link SnippetTests}. */
public interface LanguageProvider {
    /** A new instance each time. */
    Language<?> newLanguage();

    /** Snippets without parameters, each of which makes one value. Include those at which specializations change. */
    List<Snippet> values();

    /** Snippets with parameters. Each is called with every combination of the values. */
    List<Snippet> operators();

    /** More snippets, tested as the operators are. */
    default List<Snippet> statements() {
        return List.of();
    }

    /** Whole programs, each run in every tier. */
    default List<Script> scripts() {
        return List.of();
    }

    /** Sources that must raise a {@link dev.praline.exception.SyntaxException}. */
    default List<String> invalidSources() {
        return List.of();
    }
}
