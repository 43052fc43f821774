package dev.praline.tools.repl;

import dev.praline.embed.Context;
import dev.praline.embed.Value;
import dev.praline.exception.SyntaxException;
import dev.praline.source.Source;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.impl.DefaultParser;
import org.jspecify.annotations.Nullable;

/** Asks the language whether Enter ends the input. For completion, a word is a name or a path of names. */
final class InputParser extends DefaultParser {
    private final Context context;
    private final String language;
    private int inputs = 1;

    /** What the accepted text was parsed to, so that the language and its tools see each input once. */
    private @Nullable Value accepted;

    InputParser(Context context, String language) {
        this.context = context;
        this.language = language;
        setQuoteChars(new char[0]);
        setEscapeChars(new char[0]);
    }

    @Override
    public ParsedLine parse(String text, int cursor, ParseContext purpose) {
        if (purpose == ParseContext.ACCEPT_LINE) {
            accepted = null;
            try {
                accepted = text.isBlank() ? null : context.parse(sourceOf(text));
            } catch (RuntimeException | Error e) {
                // Any other failure comes again when the text is taken, and is reported then.
                if (e instanceof SyntaxException syntax && syntax.isIncompleteSource()) {
                    throw new EOFError(-1, -1, "incomplete");
                }
            }
        }
        return super.parse(text, cursor, purpose);
    }

    /** The accepted text as a program. */
    Value take(String text) {
        Source source = sourceOf(text);
        Value program = accepted;
        inputs++;
        accepted = null;
        return program != null ? program : context.parse(source);
    }

    private Source sourceOf(String text) {
        return Source.newBuilder(language, text, "input" + inputs)
                .interactive(true)
                .build();
    }

    @Override
    public boolean isDelimiterChar(CharSequence text, int index) {
        return !Character.isJavaIdentifierPart(text.charAt(index)) && text.charAt(index) != '.';
    }
}
