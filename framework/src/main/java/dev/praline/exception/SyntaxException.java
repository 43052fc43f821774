package dev.praline.exception;

import dev.praline.source.SourceSection;

/** A source is not a program of its language, or is past one of the parser's limits. */
public final class SyntaxException extends GuestException {
    private static final long serialVersionUID = 1;

    private final transient SourceSection section;
    private final boolean incomplete;

    /**
     * An error that counts as an incomplete source if it is at the source's very end.
     *
     * @param message the whole message, with the position as the language words it
     */
    public SyntaxException(String message, SourceSection section) {
        this(message, section, section.getCharIndex() == section.getSource().getLength());
    }

    /** For a language that reports an unfinished string or comment where it starts. */
    public SyntaxException(String message, SourceSection section, boolean incomplete) {
        super(message);
        this.section = section;
        this.incomplete = incomplete;
    }

    /** Whether more text could mend the source, so that a REPL asks for another line. */
    public boolean isIncompleteSource() {
        return incomplete;
    }

    @Override
    public SourceSection getSourceLocation() {
        return section;
    }
}
