package dev.praline.nodes;

/** A checked assumption no longer holds. */
public final class InvalidAssumptionException extends SlowPathException {
    private static final long serialVersionUID = 1;

    public InvalidAssumptionException() {}
}
