package dev.praline.sl;

import dev.praline.CallTarget;
import dev.praline.Language;
import dev.praline.nodes.RootNode;
import dev.praline.sl.parser.SlParser;
import dev.praline.sl.runtime.SlContext;
import dev.praline.sl.runtime.Strings;

/** The entry to the language. Start reading here. */
@Language.Registration(id = SimpleLanguage.ID, name = "SimpleLanguage", entryPoint = SlParser.MAIN)
public final class SimpleLanguage extends Language<SlContext> {
    public static final String ID = "sl";

    static final ContextReference<SlContext> CONTEXT = ContextReference.create(SimpleLanguage.class);

    public SimpleLanguage() {}

    @Override
    protected SlContext createContext(Env env) {
        return new SlContext(this, env, new Builtins(this));
    }

    @Override
    protected CallTarget parse(ParsingRequest request) {
        return new ProgramRoot(this, SlParser.parse(CONTEXT.get(null), request.getSource())).getCallTarget();
    }

    @Override
    protected RootNode parse(InlineParsingRequest request) {
        return SlParser.parse(CONTEXT.get(null), request);
    }

    @Override
    protected Object getScope(SlContext context) {
        return new FunctionScope(this, context);
    }

    @Override
    protected String toDisplayString(SlContext context, Object value) {
        return Strings.show(value);
    }

    @Override
    protected boolean allowsThreads() {
        return true;
    }

    @Override
    protected void finalizeContext(SlContext context) {
        context.runShutdownHooks();
    }
}
