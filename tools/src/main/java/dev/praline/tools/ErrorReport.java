package dev.praline.tools;

import dev.praline.ErrorFormat;
import dev.praline.embed.LanguageInfo;
import dev.praline.exception.CancelledException;
import dev.praline.exception.ExitException;
import dev.praline.exception.GuestException;
import dev.praline.exception.GuestStackFrame;
import dev.praline.exception.StackOverflowException;
import dev.praline.source.SourceSection;
import dev.praline.tools.spi.ExitStatus;
import dev.praline.tools.spi.LaunchException;
import java.io.PrintStream;
import java.util.List;

/** Tells the user why a program stopped, and picks the exit status. */
final class ErrorReport {
    /** Enough calls to see the cycle of an endless recursion. */
    private static final int OVERFLOW_FRAMES = 10;

    private final PrintStream err;
    private final String languageId;
    private final ErrorFormat format;
    private final boolean stackTraces;

    ErrorReport(PrintStream err, LanguageInfo language, boolean stackTraces) {
        this.languageId = language.id();
        this.format = language.errors();
        this.err = err;
        this.stackTraces = stackTraces;
    }

    int failure(Throwable thrown) {
        if (thrown instanceof GuestException error) {
            return guestError(error);
        } else if (thrown instanceof CancelledException stop) {
            return stopped(stop);
        }
        return thrown instanceof LaunchException reason ? refusal(reason) : internalError(thrown);
    }

    private int stopped(CancelledException stop) {
        // Whoever cancelled the context knows why.
        if (stop.getReason() != CancelledException.Reason.CANCELLED) {
            SourceSection place = stop.getSourceLocation();
            err.println(stop.getMessage() + (place == null ? "" : " at " + place));
        }
        return stop.getReason() == CancelledException.Reason.TIME_LIMIT ? ExitStatus.TIME_LIMIT : ExitStatus.CANCELLED;
    }

    private int guestError(GuestException error) {
        int status = format.exitStatus(error);
        if (error instanceof ExitException exit) {
            status = exit.getStatus();
        } else {
            err.println(format.describe(error));
            if (stackTraces) {
                printTrace(error, GuestException.STACK_TRACE_LIMIT);
            } else if (error instanceof StackOverflowException) {
                printTrace(error, OVERFLOW_FRAMES);
            }
        }
        // These come from guest code that ran as the context closed. They must not pass for success.
        for (Throwable later : error.getSuppressed()) {
            int laterStatus = failure(later);
            status = status == ExitStatus.OK ? laterStatus : status;
        }
        return status;
    }

    private int refusal(LaunchException reason) {
        err.println(languageId + ": " + reason.getMessage());
        return reason.status();
    }

    private int internalError(Throwable fault) {
        err.println("Internal error. This is a fault in the language or in Praline, not in the program:");
        fault.printStackTrace(err);
        return ExitStatus.INTERNAL_ERROR;
    }

    private void printTrace(GuestException error, int limit) {
        List<GuestStackFrame> frames = error.getGuestStackTrace();
        int shown = Math.min(frames.size(), limit);
        for (GuestStackFrame frame : frames.subList(0, shown)) {
            err.println("    at " + frame);
        }
        int hidden = frames.size() - shown + error.getOmittedFrameCount();
        if (hidden > 0) {
            err.println("    ... " + hidden + " more");
        }
    }
}
