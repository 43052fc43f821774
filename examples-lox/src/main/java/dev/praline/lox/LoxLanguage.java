package dev.praline.lox;

import dev.praline.CallTarget;
import dev.praline.ErrorFormat;
import dev.praline.Language;
import dev.praline.frame.VirtualFrame;
import dev.praline.lox.parser.Parser;
import dev.praline.lox.runtime.Code;
import dev.praline.lox.runtime.LoxContext;
import dev.praline.lox.runtime.LoxFunction;
import dev.praline.lox.runtime.Values;
import dev.praline.nodes.RootNode;
import dev.praline.nodes.standard.Cell;

/** The entry to the language. Start reading here. */
@Language.Registration(id = "lox", name = "Lox")
public final class LoxLanguage extends Language<LoxContext> {
    private static final ContextReference<LoxContext> CONTEXT = ContextReference.create(LoxLanguage.class);

    public LoxLanguage() {}

    @Override
    protected LoxContext createContext(Env env) {
        return new LoxContext(this, env.out());
    }

    @Override
    protected void initializeContext(LoxContext context) {
        context.set("clock", new LoxFunction(new Code("<native fn>", 0, new Clock(this).getCallTarget()), new Cell[0]));
    }

    @Override
    protected CallTarget parse(ParsingRequest request) {
        return Parser.parse(CONTEXT.get(null), request.getSource());
    }

    @Override
    protected RootNode parse(InlineParsingRequest request) {
        return Parser.parse(CONTEXT.get(null), request);
    }

    @Override
    protected Object getScope(LoxContext context) {
        return context.scope();
    }

    @Override
    protected String toDisplayString(LoxContext context, Object value) {
        return Values.show(value);
    }

    @Override
    public ErrorFormat getErrorFormat() {
        return new LoxErrorFormat();
    }

    /** {@code clock()}: seconds since 1970. */
    private static final class Clock extends RootNode {
        Clock(LoxLanguage language) {
            super(language);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return System.currentTimeMillis() / 1000.0;
        }
    }
}
