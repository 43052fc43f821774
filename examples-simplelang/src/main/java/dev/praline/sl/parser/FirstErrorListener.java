package dev.praline.sl.parser;

import dev.praline.source.Source;
import java.util.Objects;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Ends the parse at its first error, in ANTLR's words. */
final class FirstErrorListener extends BaseErrorListener {
    /** A message quotes the offending token, which can be as long as the source. */
    private static final int MAX_MESSAGE = 400;

    private final Source source;
    private final Lexer lexer;

    FirstErrorListener(Source source, Lexer lexer) {
        this.source = source;
        this.lexer = lexer;
    }

    @Override
    public void syntaxError(
            Recognizer<?, ?> recognizer,
            @Nullable Object offender,
            int line,
            int column,
            String message,
            @Nullable RecognitionException cause) {
        int index = offender instanceof Token token ? token.getStartIndex() : lexer._tokenStartCharIndex;
        String problem = offender instanceof Token ? message : lexicalProblem(index, message);
        throw new Positions(source)
                .error(index, problem.length() > MAX_MESSAGE ? problem.substring(0, MAX_MESSAGE) + "..." : problem);
    }

    private String lexicalProblem(int index, String message) {
        int character = source.getCharacters().codePointAt(index);
        // Quoting would show nothing of a character that is invisible, and half of one that takes two units.
        if (Character.isISOControl(character)
                || Character.isSpaceChar(character)
                || Character.getType(character) == Character.FORMAT
                || Character.isSupplementaryCodePoint(character)) {
            String name = Objects.requireNonNullElse(Character.getName(character), "(unassigned)");
            return String.format("token recognition error at: U+%04X %s", character, name);
        }
        // An unclosed string is quoted up to its line end, which must not depend on how the file was saved.
        return message.replace("\\r'", "\\n'");
    }
}
