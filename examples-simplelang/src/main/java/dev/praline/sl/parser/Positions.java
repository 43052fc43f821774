package dev.praline.sl.parser;

import dev.praline.exception.SyntaxException;
import dev.praline.source.Source;
import dev.praline.source.SourceSection;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Turns tokens into the source sections of nodes and of syntax errors. */
final class Positions {
    private final Source source;

    Positions(Source source) {
        this.source = source;
    }

    /** The text from the start of one rule to the end of another. */
    SourceSection span(ParserRuleContext first, ParserRuleContext last) {
        int start = first.getStart().getStartIndex();
        return source.createSection(start, last.getStop().getStopIndex() + 1 - start);
    }

    SourceSection of(ParserRuleContext rule) {
        return span(rule, rule);
    }

    SourceSection of(Token token) {
        return source.createSection(token.getStartIndex(), token.getStopIndex() + 1 - token.getStartIndex());
    }

    SyntaxException error(Token token, String problem) {
        return error(token.getStartIndex(), problem);
    }

    SyntaxException error(int index, String problem) {
        SourceSection at = source.createSection(index, 0);
        return new SyntaxException(
                "Error(s) parsing script:\n-- line " + at.getStartLine() + " col " + at.getStartColumn() + ": "
                        + problem,
                at);
    }
}
