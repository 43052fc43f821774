package dev.praline.tools;

import dev.praline.embed.Context;
import dev.praline.embed.LanguageInfo;
import dev.praline.embed.Value;
import dev.praline.exception.GuestException;
import dev.praline.source.Source;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** One run of a program, on a thread whose stack holds as many guest calls as the context allows. */
final class ProgramRun implements Runnable {
    /** Several times what an interpreted call takes. The stack is only reserved; memory is used as calls nest. */
    private static final long STACK_BYTES_PER_CALL = 5 << 10;

    private static final long MIN_STACK_BYTES = 64L << 20;
    private static final long MAX_STACK_BYTES = 4L << 30;
    private static final long STACK_BYTES_WITHOUT_LIMIT = 1L << 30;

    private final Context context;
    private final LanguageInfo language;
    private final Source source;
    private final OutputStream out;
    private final ErrorReport report;
    private int status = ExitStatus.INTERNAL_ERROR;
    private boolean lacksEntryPoint;

    ProgramRun(Context context, LanguageInfo language, Source source, OutputStream out, ErrorReport report) {
        this.context = context;
        this.language = language;
        this.source = source;
        this.out = out;
        this.report = report;
    }

    /** Runs the program, closes the context, and returns the exit status. */
    int runWithStackFor(int callDepth) throws InterruptedException, LaunchException {
        long stackBytes = callDepth == 0
                ? STACK_BYTES_WITHOUT_LIMIT
                : Math.min(Math.max(callDepth * STACK_BYTES_PER_CALL, MIN_STACK_BYTES), MAX_STACK_BYTES);
        Thread thread = new Thread(null, this, language.id(), stackBytes);
        thread.start();
        thread.join();
        if (lacksEntryPoint) {
            throw new LaunchException(
                    ExitStatus.GUEST_ERROR, source.getPath() + " has no function '" + language.entryPoint() + "'");
        }
        return status;
    }

    @Override
    public void run() {
        try (context) {
            Value result = context.eval(source);
            lacksEntryPoint = !language.entryPoint().isEmpty()
                    && context.lookup(language.id(), language.entryPoint()).isEmpty();
            if (!result.isNull()) {
                new PrintStream(out, true, StandardCharsets.UTF_8).print(result + "\n");
            }
            status = ExitStatus.OK;
        } catch (GuestException e) {
            status = report.guestError(e);
        } catch (RuntimeException | Error e) {
            status = report.internalError(e);
        }
    }
}
