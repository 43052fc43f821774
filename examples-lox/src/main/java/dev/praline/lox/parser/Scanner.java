package dev.praline.lox.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Cuts a source into tokens. */
final class Scanner {
    private static final Set<String> KEYWORDS =
            Set.of("and class else false for fun if nil or print return super this true var while".split(" ", -1));

    private final String text;
    private final Errors errors;
    private final List<Token> tokens = new ArrayList<>();
    private int start;
    private int position;
    private int line = 1;

    Scanner(String text, Errors errors) {
        this.text = text;
        this.errors = errors;
    }

    List<Token> scan() {
        for (; position < text.length(); start = position) {
            scanToken(text.charAt(position++));
        }
        add(Token.Kind.END);
        return tokens;
    }

    private void scanToken(char first) {
        if (first == '\n') {
            line++;
        } else if (first == '/' && peek(0) == '/') {
            int end = text.indexOf('\n', position);
            position = end < 0 ? text.length() : end;
        } else if (first == '"') {
            scanString();
        } else if (isDigit(first)) {
            skipDigits();
            if (peek(0) == '.' && isDigit(peek(1))) {
                position++;
                skipDigits();
            }
            add(Token.Kind.NUMBER);
        } else if (isLetter(first)) {
            while (isLetter(peek(0)) || isDigit(peek(0))) {
                position++;
            }
            add(KEYWORDS.contains(text.substring(start, position)) ? Token.Kind.SYMBOL : Token.Kind.NAME);
        } else if ("!=<>".indexOf(first) >= 0) {
            position += peek(0) == '=' ? 1 : 0;
            add(Token.Kind.SYMBOL);
        } else if ("(){},.-+;*/".indexOf(first) >= 0) {
            add(Token.Kind.SYMBOL);
        } else if (" \t\r".indexOf(first) < 0) {
            position = text.offsetByCodePoints(start, 1);
            errors.lexical(start, line, "Unexpected character.");
        }
    }

    private void scanString() {
        while (position < text.length()) {
            char next = text.charAt(position++);
            if (next == '"') {
                add(Token.Kind.STRING);
                return;
            }
            line += next == '\n' ? 1 : 0;
        }
        errors.unterminatedString(start, line);
    }

    private void add(Token.Kind kind) {
        String word = text.substring(start, position);
        tokens.add(new Token(kind, kind == Token.Kind.NAME ? word.intern() : word, start, line));
    }

    private void skipDigits() {
        while (isDigit(peek(0))) {
            position++;
        }
    }

    private char peek(int ahead) {
        return position + ahead < text.length() ? text.charAt(position + ahead) : '\0';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }
}
