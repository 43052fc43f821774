package dev.praline.exception;

/** The guest program nested its calls too deeply. */
public final class StackOverflowException extends GuestException {
    private static final long serialVersionUID = 1;

    public StackOverflowException() {
        super("Stack overflow");
    }
}
