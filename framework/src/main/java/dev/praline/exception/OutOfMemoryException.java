package dev.praline.exception;

/** The guest program filled the heap. */
public final class OutOfMemoryException extends GuestException {
    private static final long serialVersionUID = 1;

    public OutOfMemoryException() {
        super("Out of memory");
    }
}
