package dev.praline.sl.parser;

import dev.praline.Language;
import dev.praline.RootCallTarget;
import dev.praline.nodes.RootNode;
import dev.praline.nodes.standard.InlineRoot;
import dev.praline.sl.parser.SimpleLanguageParser.BlockContext;
import dev.praline.sl.parser.SimpleLanguageParser.ExpressionContext;
import dev.praline.sl.parser.SimpleLanguageParser.FunctionContext;
import dev.praline.sl.parser.SimpleLanguageParser.InputContext;
import dev.praline.sl.runtime.SlContext;
import dev.praline.source.Source;
import java.nio.CharBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CodePointBuffer;
import org.antlr.v4.runtime.CodePointCharStream;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.jspecify.annotations.Nullable;

/** Parses a source into its functions. */
public final class SlParser {
    /** The function that a program starts with. */
    public static final String MAIN = "main";

    /** Characters in one source. */
    public static final int MAX_SOURCE_LENGTH = 10_000_000;

    /** Blocks and expressions inside one another. */
    public static final int MAX_NESTING = 2_000;

    /** Digits in a number literal. Converting more takes time that grows with their square. */
    public static final int MAX_DIGITS = 100_000;

    private SlParser() {}

    /**
     * A parsed source.
     *
     * @param functions by name, not yet defined. Of two with one name, the last counts
     * @param start what evaluating the source calls: {@code main}, or at a prompt the statements between the functions
     */
    public record Program(
            Map<String, RootCallTarget> functions, @Nullable RootCallTarget start) {}

    public static Program parse(SlContext context, Source source) {
        Positions positions = new Positions(source);
        SimpleLanguageParser parser = parserOf(source, positions);
        StringPool strings = new StringPool();
        Map<String, RootCallTarget> functions = new LinkedHashMap<>();
        InputContext input = source.isInteractive() ? parser.input() : null;
        for (FunctionContext function : input == null ? parser.program().function() : input.function()) {
            RootNode root = new FunctionBuilder(context, positions, strings).build(function);
            functions.put(function.name.getText(), root.getCallTarget());
        }
        if (FrameUse.mayReachFrames(((CommonTokenStream) parser.getTokenStream()).getTokens())) {
            context.env().trackFrames();
        }
        if (input == null) {
            return new Program(functions, functions.get(MAIN));
        } else if (input.statement().isEmpty()) {
            return new Program(functions, null);
        }
        return new Program(
                functions,
                new FunctionBuilder(context, positions, strings).build(input).getCallTarget());
    }

    /** Parses an expression that uses the variables of a running function. */
    public static RootNode parse(SlContext context, Language.InlineParsingRequest request) {
        Positions positions = new Positions(request.getSource());
        SimpleLanguageParser parser = parserOf(request.getSource(), positions);
        ParserRuleContext expression = parser.expression();
        if (parser.getCurrentToken().getType() != Token.EOF) {
            throw positions.error(parser.getCurrentToken(), "expected the end of the expression");
        }
        ExpressionBuilder builder =
                new ExpressionBuilder(context, positions, new StringPool(), Scopes.of(request.getLocals()));
        return InlineRoot.of(context.language(), builder.build(expression));
    }

    private static SimpleLanguageParser parserOf(Source source, Positions positions) {
        if (source.getLength() > MAX_SOURCE_LENGTH) {
            throw positions.error(MAX_SOURCE_LENGTH, "source is longer than " + MAX_SOURCE_LENGTH + " characters");
        }
        SimpleLanguageLexer lexer = source.isInteractive()
                ? PromptLexer.of(characters(source), positions)
                : new SimpleLanguageLexer(characters(source));
        CommonTokenStream tokens = new CommonTokenStream(lexer);
        SimpleLanguageParser parser = new DepthLimitedParser(tokens, positions);
        FirstErrorListener listener = new FirstErrorListener(source, lexer);
        lexer.removeErrorListeners();
        lexer.addErrorListener(listener);
        parser.removeErrorListeners();
        parser.addErrorListener(listener);
        // One token decides everything. The grammar is ambiguous only in that an assignment takes all that follows.
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.setTrimParseTree(true);
        return parser;
    }

    /** A stream of UTF-16 units instead of code points, so that its indexes are the source's. */
    private static CharStream characters(Source source) {
        CharBuffer units = CharBuffer.wrap(source.getCharacters().toCharArray());
        return CodePointCharStream.fromBuffer(CodePointBuffer.withChars(units));
    }

    /** Refuses deep nesting with a position, before it can exhaust the stack here or in the interpreter. */
    private static final class DepthLimitedParser extends SimpleLanguageParser {
        private final Positions positions;
        private int depth;

        DepthLimitedParser(TokenStream tokens, Positions positions) {
            super(tokens);
            this.positions = positions;
        }

        @Override
        public void enterRule(ParserRuleContext rule, int state, int ruleIndex) {
            super.enterRule(rule, state, ruleIndex);
            if (nests(rule) && ++depth > MAX_NESTING) {
                throw positions.error(rule.getStart(), "nested more than " + MAX_NESTING + " levels deep");
            }
        }

        @Override
        public void exitRule() {
            if (nests(getContext())) {
                depth--;
            }
            super.exitRule();
        }

        private static boolean nests(ParserRuleContext rule) {
            return rule instanceof BlockContext || rule instanceof ExpressionContext;
        }
    }
}
