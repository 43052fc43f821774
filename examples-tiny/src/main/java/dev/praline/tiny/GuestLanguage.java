package dev.praline.tiny;

import dev.praline.CallTarget;
import dev.praline.Language;
import dev.praline.nodes.RootNode;
import dev.praline.nodes.standard.GlobalScope;
import dev.praline.nodes.standard.InlineRoot;
import dev.praline.tiny.parser.Parser;
import dev.praline.tiny.runtime.Foreign;
import dev.praline.tiny.runtime.GuestContext;

/** The entry to the language. Start reading here. */
@Language.Registration(id = GuestLanguage.ID, name = "Tiny")
public final class GuestLanguage extends Language<GuestContext> {
    /** What sources call the language, and the extension of its files. */
    public static final String ID = "tiny";

    private static final ContextReference<GuestContext> CONTEXT = ContextReference.create(GuestLanguage.class);

    public GuestLanguage() {}

    @Override
    protected GuestContext createContext(Env env) {
        return new GuestContext(env.out());
    }

    @Override
    protected CallTarget parse(ParsingRequest request) {
        return Parser.parse(this, CONTEXT.get(null), request.getSource());
    }

    /** For the debugger's watches and conditions. */
    @Override
    protected RootNode parse(InlineParsingRequest request) {
        return InlineRoot.of(this, Parser.parseExpression(this, CONTEXT.get(null), request));
    }

    @Override
    protected Object getScope(GuestContext context) {
        return new GlobalScope(context.functions(), Foreign.getUncached());
    }
}
