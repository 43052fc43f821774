package dev.praline.exception;

import dev.praline.source.SourceSection;

/** A source is not a program of its language, or is past one of the parser's limits. */
public final class SyntaxException extends GuestException {
    private static final long serialVersionUID = 1;

    private final transient SourceSection section;

    /** @param message the whole message, with the position as the language words it */
    public SyntaxException(String message, SourceSection section) {
        super(message);
        this.section = section;
    }

    @Override
    public SourceSection getSourceLocation() {
        return section;
    }
}
