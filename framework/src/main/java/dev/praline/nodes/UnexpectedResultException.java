package dev.praline.nodes;

/** A typed execute method produced a value of another type. The value is the result: do not execute again. */
public final class UnexpectedResultException extends SlowPathException {
    private static final long serialVersionUID = 1;

    private final transient Object result;

    /** Creating one does not deoptimize. Caught in the same unit, it is a jump and is not allocated. */
    public UnexpectedResultException(Object result) {
        this.result = result;
    }

    /** The value that the execute method produced. */
    public Object getResult() {
        return result;
    }
}
