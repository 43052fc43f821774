package dev.praline.lox.parser;

/**
 * A word of the source.
 *
 * @param text interned unless it is a literal, so that caches can compare names by identity
 * @param line the line on which it ends
 */
record Token(Kind kind, String text, int start, int line) {
    enum Kind {
        /** A keyword, an operator or punctuation. */
        SYMBOL,
        NAME,
        NUMBER,
        STRING,
        END
    }

    boolean is(String symbol) {
        return kind == Kind.SYMBOL && text.equals(symbol);
    }
}
