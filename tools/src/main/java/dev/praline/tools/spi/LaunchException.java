package dev.praline.tools.spi;

/** A reason why the launcher cannot do as it was asked, which the user sees as one line. */
public final class LaunchException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int status;

    /** Bad usage, or a file that cannot be read or written. */
    public LaunchException(String message) {
        this(ExitStatus.USAGE, message);
    }

    public LaunchException(int status, String message) {
        super(message);
        this.status = status;
    }

    public int status() {
        return status;
    }
}
