package dev.praline.strings;

import dev.praline.exception.GuestException;

/** The guest error for a concatenation that would exceed {@link GuestString#MAX_LENGTH}. */
public final class StringTooLongException extends GuestException {
    private static final long serialVersionUID = 1L;

    StringTooLongException() {
        super("String too long: the limit is " + GuestString.MAX_LENGTH + " characters");
    }
}
