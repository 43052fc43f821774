package dev.praline.polyglot.languages;

import com.oracle.truffle.api.TruffleLanguage.Env;
import dev.praline.CallTarget;
import dev.praline.CompilerDirectives.Boundary;
import dev.praline.exception.GuestException;
import dev.praline.frame.VirtualFrame;
import dev.praline.internal.embed.Surroundings;
import dev.praline.nodes.RootNode;
import dev.praline.polyglot.values.Border;
import dev.praline.source.Source;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The Graal context, as a language inside it sees it. Truffle decides what is allowed. */
final class GraalSurroundings implements Surroundings {
    private final Env env;
    private final Border border;

    GraalSurroundings(Env env, Border border) {
        this.env = env;
        this.border = border;
    }

    @Override
    public @Nullable CallTarget parse(Source source) {
        if (!env.getPublicLanguages().containsKey(source.getLanguage())) {
            throw new Refusal("The language '" + source.getLanguage()
                    + "' is not installed, or this context's PolyglotAccess does not allow evaluating it");
        }
        return new ForeignRoot(
                        border, request(() -> env.parsePublic(border.sources().outward(source))))
                .getCallTarget();
    }

    @Override
    public boolean isHostLookupAllowed() {
        return env.isHostLookupAllowed();
    }

    @Override
    public Object lookupHostSymbol(String name) {
        return border.inward(request(() -> env.lookupHostSymbol(name)));
    }

    @Override
    public void addToHostClassPath(Path entry) {
        request(() -> {
            env.addToHostClassPath(env.getPublicTruffleFile(entry.toString()));
            return true;
        });
    }

    @Override
    public Object asGuestValue(@Nullable Object value) {
        return border.inward(request(() -> env.asGuestValue(value)));
    }

    @Override
    public Object polyglotBindings() {
        return border.inward(request(env::getPolyglotBindings));
    }

    private <T> T request(Border.Message<T> message) {
        try {
            return border.send(null, message);
        } catch (SecurityException e) {
            throw new Refusal(e.getMessage());
        }
    }

    /** The guest asked for something that the context does not allow. */
    private static final class Refusal extends GuestException {
        private static final long serialVersionUID = 1;

        Refusal(@Nullable String message) {
            super(message);
        }
    }

    /** A parsed source of another language. */
    private static final class ForeignRoot extends RootNode {
        private final Border border;
        private final com.oracle.truffle.api.CallTarget program;

        ForeignRoot(Border border, com.oracle.truffle.api.CallTarget program) {
            super(null);
            this.border = border;
            this.program = program;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return evaluate();
        }

        @Boundary
        private Object evaluate() {
            return border.inward(border.send(null, () -> program.call()));
        }

        @Override
        public boolean isInternal() {
            return true;
        }
    }
}
