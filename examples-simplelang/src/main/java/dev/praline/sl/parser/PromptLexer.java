package dev.praline.sl.parser;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Lets input at a prompt leave out its last semicolon, and lets a comment go on in the next line. */
final class PromptLexer extends SimpleLanguageLexer {
    private final Positions positions;
    private boolean inStatement;

    private PromptLexer(CharStream characters, Positions positions) {
        super(characters);
        this.positions = positions;
    }

    /** Typed as the plain lexer, so that verifying its caller does not load this class. */
    static SimpleLanguageLexer of(CharStream characters, Positions positions) {
        return new PromptLexer(characters, positions);
    }

    @Override
    public Token nextToken() {
        Token token = super.nextToken();
        if (token.getType() == Token.EOF) {
            return inStatement ? semicolonAt(token) : token;
        } else if (token.getText().equals("/") && getInputStream().LA(1) == '*') {
            throw positions.error(getInputStream().size(), "the comment is not closed");
        }
        inStatement = !token.getText().equals(";") && !token.getText().equals("}");
        return token;
    }

    /** It takes no room, so an error at it is at the end of the source, which is then incomplete. */
    private Token semicolonAt(Token end) {
        inStatement = false;
        CommonToken semicolon = new CommonToken(end);
        semicolon.setType(getTokenType("';'"));
        semicolon.setText(";");
        return semicolon;
    }
}
