package dev.praline.tck.internal;

import dev.praline.exception.ExitException;
import dev.praline.exception.GuestException;
import dev.praline.exception.StackOverflowException;
import dev.praline.exception.SyntaxException;
import dev.praline.tck.Outcome;
import java.util.List;
import java.util.stream.Stream;

/** Turns what guest code threw into an outcome. */
final class Failures {
    private static final int JAVA_FRAMES = 8;

    private Failures() {}

    static Outcome outcomeOf(Throwable failure, String output) {
        if (!(failure instanceof GuestException guest)) {
            return new Outcome(Outcome.Ending.INTERNAL_ERROR, failure.toString(), output, javaTrace(failure));
        }
        // These come from closing the context, and must not hide behind the program's own error.
        for (Throwable later : guest.getSuppressed()) {
            if (!(later instanceof GuestException)) {
                return outcomeOf(later, output);
            }
        }
        if (guest instanceof ExitException exit) {
            return new Outcome(Outcome.Ending.EXIT, String.valueOf(exit.getStatus()), output, List.of());
        }
        Outcome.Ending ending =
                guest instanceof SyntaxException ? Outcome.Ending.SYNTAX_ERROR : Outcome.Ending.GUEST_ERROR;
        return new Outcome(ending, String.valueOf(guest.getMessage()), output, guestTrace(guest));
    }

    private static List<String> guestTrace(GuestException error) {
        // Where the stack runs out depends on the tier.
        return error instanceof StackOverflowException
                ? List.of()
                : error.getGuestStackTrace().stream().map(Object::toString).toList();
    }

    private static List<String> javaTrace(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause != null
                ? javaTrace(cause)
                : Stream.of(failure.getStackTrace())
                        .limit(JAVA_FRAMES)
                        .map(Object::toString)
                        .toList();
    }
}
