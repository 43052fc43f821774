package dev.praline.lox.parser;

import dev.praline.nodes.ControlFlowException;
import dev.praline.nodes.standard.StatementNode;
import dev.praline.source.Source;
import dev.praline.source.SourceSection;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The parser's place in the tokens. */
final class Tokens {
    /** Trees are walked by recursion, so their depth has a limit. Each operator of a chain is a level. */
    private static final int MAX_DEPTH = 10_000;

    private static final Set<String> STATEMENT_STARTS =
            Set.of("class", "fun", "var", "for", "if", "while", "print", "return");

    final Source source;
    final Errors errors;
    int depth;

    private final List<Token> tokens;
    private int position;

    /** Abandons a statement whose error has been noted. */
    static final class Abandon extends ControlFlowException {
        private static final long serialVersionUID = 1;
    }

    Tokens(Source source) {
        this.source = source;
        this.errors = new Errors(source);
        this.tokens = new Scanner(source.getCharacters(), errors).scan();
    }

    Token peek() {
        return tokens.get(position);
    }

    Token previous() {
        return tokens.get(position - 1);
    }

    boolean atEnd() {
        return peek().kind() == Token.Kind.END;
    }

    Token next() {
        return atEnd() ? peek() : tokens.get(position++);
    }

    boolean accept(String symbol) {
        boolean found = peek().is(symbol);
        position += found ? 1 : 0;
        return found;
    }

    /**
     * Takes the symbol. Input at a prompt may leave out its last semicolon.
     *
     * @param where the rest of the error's sentence
     */
    Token expect(String symbol, String where) {
        boolean optional = symbol.equals(";") && atEnd() && source.isInteractive();
        if (!accept(symbol) && !optional) {
            throw fail("Expect '" + symbol + "' " + where + ".");
        }
        return previous();
    }

    Token expectName(String what) {
        if (peek().kind() != Token.Kind.NAME) {
            throw fail("Expect " + what + ".");
        }
        return next();
    }

    Abandon fail(String message) {
        errors.syntax(peek(), message);
        return new Abandon();
    }

    /** Whether the next token is a keyword that starts a statement. */
    boolean startsStatement() {
        return STATEMENT_STARTS.contains(peek().text());
    }

    void skipToNextStatement() {
        Token skipped = next();
        while (!atEnd() && !skipped.is(";") && !startsStatement()) {
            skipped = next();
        }
    }

    /** Goes one level down. The caller restores {@link #depth}. */
    void descend() {
        if (++depth > MAX_DEPTH) {
            errors.syntax(peek(), "Can't nest more than " + MAX_DEPTH + " levels deep.");
            throw errors.toException();
        }
    }

    SourceSection sectionOf(Token token) {
        return source.createSection(token.start(), token.text().length());
    }

    /** Makes a node a statement for tools. Its section still ends on the line that its errors name. */
    <T extends StatementNode> T statement(Token first, T node) {
        SourceSection own = Objects.requireNonNullElse(node.getSourceSection(), sectionOf(first));
        if (!first.is("{") && !first.is("for")) {
            node.setSourceSection(source.createSection(first.start(), own.getCharEndIndex() - first.start()));
        }
        return node;
    }

    /** Makes the node's errors name the token's line. */
    <T extends StatementNode> T at(Token token, T node) {
        node.setSourceSection(sectionOf(token));
        return node;
    }
}
