package dev.praline.tiny.parser;

import dev.praline.exception.SyntaxException;
import dev.praline.source.Source;
import dev.praline.source.SourceSection;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of a source, read one at a time. */
final class Tokens {
    private static final Set<String> KEYWORDS = Set.of("fn", "if", "else", "while", "return", "print");

    /** Space or a comment, which are skipped, or a token. Any other character is a token that no rule accepts. */
    private static final Pattern LEXEME =
            Pattern.compile("(?<skip>\\s+|//.*)|(?<number>[0-9]+)|(?<word>[\\p{L}_][\\p{L}\\p{M}_0-9]*)|==|(?s:.)");

    enum Kind {
        NUMBER,
        NAME,
        SYMBOL,
        END
    }

    record Token(Kind kind, String text, SourceSection section) {
        SyntaxException error(String message) {
            return new SyntaxException(section + ": " + message, section);
        }
    }

    private final Source source;
    private final Matcher matcher;
    private int position;
    private int consumed;
    private Token current;
    private Token following;

    Tokens(Source source) {
        this.source = source;
        this.matcher = LEXEME.matcher(source.getCharacters());
        this.current = scan();
        this.following = scan();
    }

    Token peek() {
        return current;
    }

    Token peekSecond() {
        return following;
    }

    Token next() {
        Token token = current;
        consumed = token.section().getCharEndIndex();
        current = following;
        following = scan();
        return token;
    }

    /** The text from this token to the last one taken. */
    SourceSection since(Token first) {
        int start = first.section().getCharIndex();
        return source.createSection(start, Math.max(0, consumed - start));
    }

    /** Takes the next token if it has this text. */
    boolean accept(String text) {
        boolean found = current.text().equals(text);
        if (found) {
            next();
        }
        return found;
    }

    void expect(String text) {
        if (!accept(text)) {
            throw expected("'" + text + "'");
        }
    }

    /** Input at a prompt may leave out its last semicolon. */
    void expectEndOfStatement() {
        if (current.kind() != Kind.END || !isInteractive()) {
            expect(";");
        }
    }

    boolean isInteractive() {
        return source.isInteractive();
    }

    Token expectName() {
        if (current.kind() != Kind.NAME) {
            throw expected("a name");
        }
        return next();
    }

    SyntaxException expected(String wanted) {
        String found = current.kind() == Kind.END ? "the end of the file" : "'" + current.text() + "'";
        return current.error("Expected " + wanted + ", but found " + found);
    }

    private Token scan() {
        while (matcher.find(position)) {
            position = matcher.end();
            if (matcher.group("skip") == null) {
                String text = matcher.group();
                return new Token(kindOf(matcher), text, source.createSection(matcher.start(), text.length()));
            }
        }
        return new Token(Kind.END, "", source.createSection(position, 0));
    }

    private static Kind kindOf(Matcher match) {
        if (match.group("number") != null) {
            return Kind.NUMBER;
        }
        return match.group("word") == null || KEYWORDS.contains(match.group()) ? Kind.SYMBOL : Kind.NAME;
    }
}
