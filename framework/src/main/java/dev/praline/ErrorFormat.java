package dev.praline;

import dev.praline.exception.GuestException;

/** How the launcher reports a language's errors. */
public interface ErrorFormat {
    ErrorFormat PLAIN = new ErrorFormat() {};

    /** What goes to standard error, without the last line end. */
    default String describe(GuestException error) {
        return String.valueOf(error.getMessage());
    }

    /** The status that the process ends with. */
    default int exitStatus(GuestException error) {
        return 1;
    }
}
