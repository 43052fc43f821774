package dev.praline.embed;

import dev.praline.CallTarget;
import dev.praline.Language;
import dev.praline.frame.VirtualFrame;
import dev.praline.nodes.RootNode;
import dev.praline.options.OptionKey;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A program is a word, and evaluates to that word, repeated. The life cycle is written to the output. */
@Language.Registration(id = "echo", name = "Echo")
public final class EchoLanguage extends Language<Language.Env> {
    static final OptionKey<Integer> REPEAT = OptionKey.count("echo.repeat", 1, 1, "How often to say it.");
    static final ContextReference<Env> CONTEXT = ContextReference.create(EchoLanguage.class);

    @Override
    public List<OptionKey<?>> getOptionKeys() {
        return List.of(REPEAT);
    }

    @Override
    protected Env createContext(Env env) {
        log(env, "create");
        return env;
    }

    @Override
    protected void initializeContext(Env env) {
        log(env, "initialize");
    }

    @Override
    protected void finalizeContext(Env env) {
        log(CONTEXT.get(null), "finalize");
    }

    @Override
    protected void disposeContext(Env env) {
        log(env, "dispose");
    }

    @Override
    protected CallTarget parse(ParsingRequest request) {
        String word = request.getSource().getCharacters();
        return new RootNode(this) {
            @Override
            public Object execute(VirtualFrame frame) {
                return word.repeat(CONTEXT.get(this).getOptions().get(REPEAT));
            }
        }.getCallTarget();
    }

    private static void log(Env env, String step) {
        new PrintStream(env.out(), true, StandardCharsets.UTF_8).print(step + " ");
    }
}
