package dev.praline.internal.embed;

import dev.praline.CallTarget;
import dev.praline.source.Source;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What lies outside a context's languages. It is the Java host, unless the context runs inside another framework. */
public interface Surroundings {
    /** Parses a source of a language that is not Praline's, or returns null if there is no such language. */
    default @Nullable CallTarget parse(Source source) {
        return null;
    }

    boolean isHostLookupAllowed();

    /** The class of this name as an interop value, or a guest error. */
    Object lookupHostSymbol(String name);

    void addToHostClassPath(Path entry);

    /** The interop value for any Java one. */
    Object asGuestValue(@Nullable Object value);

    /** An interop object whose members all languages and the embedder share. */
    Object polyglotBindings();
}
