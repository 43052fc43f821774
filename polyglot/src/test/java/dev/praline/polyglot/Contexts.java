package dev.praline.polyglot;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.stream.StreamSupport;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.function.Executable;

/** What the tests do with Graal contexts. */
final class Contexts {
    private Contexts() {}

    /** A context that compiles a function at its second call, and fails if it cannot. */
    static Context.Builder eager(String... languages) {
        Context.Builder builder = Context.newBuilder(languages);
        for (String id : List.of("sl", "lox")) {
            builder.option(id + ".compile-threshold", "2")
                    .option(id + ".sync-compilation", "true")
                    .option(id + ".on-compile-failure", "throw");
        }
        return builder;
    }

    /** Evaluates SimpleLanguage as {@code test.sl}, and returns its function {@code f}. */
    static Value function(Context context, String code) {
        context.eval(Source.newBuilder("sl", code, "test.sl").buildLiteral());
        return context.getBindings("sl").getMember("f");
    }

    static PolyglotException failure(Executable action) {
        return assertThrows(PolyglotException.class, action);
    }

    /** The guest calls, each as {@code language name line}. */
    static List<String> guestTrace(PolyglotException error) {
        return StreamSupport.stream(error.getPolyglotStackTrace().spliterator(), false)
                .filter(PolyglotException.StackFrame::isGuestFrame)
                .map(frame -> frame.getLanguage().getId() + " " + frame.getRootName() + " "
                        + (frame.getSourceLocation() == null
                                ? "?"
                                : frame.getSourceLocation().getStartLine()))
                .toList();
    }
}
