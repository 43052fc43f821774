package dev.praline.lox.parser;

import dev.praline.exception.SyntaxException;
import dev.praline.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Collects static errors. Those about names count only if the syntax is right, as they may just follow from it. */
final class Errors {
    private final Source source;
    private final List<Message> syntax = new ArrayList<>();
    private final List<Message> naming = new ArrayList<>();

    private boolean endsInString;

    private record Message(int position, String text) {}

    Errors(Source source) {
        this.source = source;
    }

    void lexical(int position, int line, String message) {
        syntax.add(new Message(position, "[line " + line + "] Error: " + message));
    }

    void unterminatedString(int position, int line) {
        endsInString = true;
        lexical(position, line, "Unterminated string.");
    }

    void syntax(Token token, String message) {
        syntax.add(at(token, message));
    }

    void naming(Token token, String message) {
        naming.add(at(token, message));
    }

    boolean any() {
        return !syntax.isEmpty() || !naming.isEmpty();
    }

    SyntaxException toException() {
        List<Message> messages = syntax.isEmpty() ? naming : syntax;
        StringJoiner lines = new StringJoiner("\n");
        for (Message message : messages) {
            lines.add(message.text);
        }
        int first = messages.get(0).position;
        return new SyntaxException(
                lines.toString(), source.createSection(first, 0), endsInString || first == source.getLength());
    }

    private static Message at(Token token, String message) {
        String place = token.kind() == Token.Kind.END ? "end" : "'" + token.text() + "'";
        return new Message(token.start(), "[line " + token.line() + "] Error at " + place + ": " + message);
    }
}
