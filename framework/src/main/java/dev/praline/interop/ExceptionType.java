package dev.praline.interop;

/** What kind of event an exception is. */
public enum ExceptionType {
    /** The program asked to end. */
    EXIT,
    /** Its thread was interrupted. */
    INTERRUPT,
    /** It failed while it ran. */
    RUNTIME_ERROR,
    /** A source is not a program. */
    PARSE_ERROR
}
