package dev.praline.lox;

import dev.praline.ErrorFormat;
import dev.praline.exception.GuestException;
import dev.praline.exception.GuestStackFrame;
import dev.praline.exception.StackOverflowException;
import dev.praline.exception.SyntaxException;
import dev.praline.source.SourceSection;
import java.util.List;

/** Errors as Lox prints them. The statuses are EX_DATAERR and EX_SOFTWARE of sysexits.h. */
final class LoxErrorFormat implements ErrorFormat {
    @Override
    public String describe(GuestException error) {
        String message = String.valueOf(error.getMessage());
        if (error instanceof SyntaxException) {
            return message;
        }
        SourceSection location = error.getSourceLocation();
        List<GuestStackFrame> calls = error.getGuestStackTrace();
        if (error instanceof StackOverflowException && calls.size() > 1) {
            // The innermost call never started, so the fault is where it was made.
            location = calls.get(1).getSourceLocation();
        }
        String sentence = message.endsWith(".") ? message : message + ".";
        return location == null ? sentence : sentence + "\n[line " + location.getEndLine() + "]";
    }

    @Override
    public int exitStatus(GuestException error) {
        return error instanceof SyntaxException ? 65 : 70;
    }
}
