package dev.praline.tools;

/** A reason not to run the program, which the user sees as one line. */
final class LaunchException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int status;

    LaunchException(int status, String message) {
        super(message);
        this.status = status;
    }

    int status() {
        return status;
    }
}
