package dev.praline.interop;

import dev.praline.CompilerDirectives.Boundary;
import dev.praline.exception.ExitException;
import dev.praline.exception.GuestException;
import dev.praline.exception.HostException;
import dev.praline.exception.SyntaxException;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The longer answers of a receiver that does not export a message. */
final class Defaults {
    private Defaults() {}

    static void require(boolean supported) throws UnsupportedMessageException {
        if (!supported) {
            throw UnsupportedMessageException.create();
        }
    }

    static <T> T present(@Nullable T answer) throws UnsupportedMessageException {
        if (answer == null) {
            throw UnsupportedMessageException.create();
        }
        return answer;
    }

    static boolean fitsInBigInteger(InteropLibrary library, Object receiver) {
        try {
            return library.fitsInLong(receiver)
                    || (library.fitsInDouble(receiver) && NumberExports.isWhole(library.asDouble(receiver)));
        } catch (UnsupportedMessageException e) {
            return false;
        }
    }

    static BigInteger asBigInteger(InteropLibrary library, Object receiver) throws UnsupportedMessageException {
        require(fitsInBigInteger(library, receiver));
        return library.fitsInLong(receiver)
                ? BigInteger.valueOf(library.asLong(receiver))
                : exactly(library.asDouble(receiver));
    }

    @Boundary
    private static BigInteger exactly(double whole) {
        return new BigDecimal(whole).toBigIntegerExact();
    }

    static GuestException exception(Object receiver) throws UnsupportedMessageException {
        require(receiver instanceof GuestException);
        return (GuestException) receiver;
    }

    static ExceptionType exceptionType(Object receiver) throws UnsupportedMessageException {
        GuestException error = exception(receiver);
        if (error instanceof ExitException) {
            return ExceptionType.EXIT;
        }
        return error instanceof SyntaxException ? ExceptionType.PARSE_ERROR : ExceptionType.RUNTIME_ERROR;
    }

    static int exitStatus(Object receiver) throws UnsupportedMessageException {
        require(receiver instanceof ExitException);
        return ((ExitException) receiver).getStatus();
    }

    /** A guest error that Java code threw may be another context's, and hold its values. So it is withheld. */
    static @Nullable Object cause(Object receiver) {
        return receiver instanceof GuestException error
                        && !(error instanceof HostException)
                        && error.getCause() instanceof GuestException cause
                ? cause
                : null;
    }

    @Boundary
    static String display(Object receiver) {
        return receiver.toString();
    }
}
