package dev.praline;

/** Thrown from a call when its target failed to compile and {@code on-compile-failure} is {@code throw}. */
public final class CompilationFailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CompilationFailedException(String message, Throwable cause) {
        super(message, cause);
    }
}
