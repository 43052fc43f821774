package dev.praline.exception;

/** The guest program asked to end. Only the launcher ends the process for it; an embedder decides for itself. */
public final class ExitException extends GuestException {
    private static final long serialVersionUID = 1;

    private final int status;

    public ExitException(int status) {
        super("Exit with status " + status);
        this.status = status;
    }

    public int getStatus() {
        return status;
    }
}
