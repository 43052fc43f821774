package dev.praline.tools;

import dev.praline.embed.Context;
import dev.praline.embed.LanguageInfo;
import dev.praline.embed.Value;
import dev.praline.exception.GuestException;
import dev.praline.source.Source;
import dev.praline.tools.spi.ExitStatus;
import dev.praline.tools.spi.LaunchException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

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
    private final @Nullable Toolbox tools;
    private int status = ExitStatus.INTERNAL_ERROR;

    ProgramRun(
            Context context,
            LanguageInfo language,
            Source source,
            OutputStream out,
            ErrorReport report,
            @Nullable Toolbox tools) {
        this.context = context;
        this.language = language;
        this.source = source;
        this.out = out;
        this.report = report;
        this.tools = tools;
    }

    /** Runs the program, closes the context, and returns the exit status. */
    int runWithStackFor(int callDepth) throws InterruptedException {
        long stackBytes = callDepth == 0
                ? STACK_BYTES_WITHOUT_LIMIT
                : Math.min(Math.max(callDepth * STACK_BYTES_PER_CALL, MIN_STACK_BYTES), MAX_STACK_BYTES);
        Thread thread = new Thread(null, this, language.id(), stackBytes);
        thread.start();
        thread.join();
        return tools == null ? status : tools.finish(status);
    }

    @Override
    public void run() {
        try (context) {
            if (tools != null) {
                tools.start(context);
            }
            Value result = context.eval(source);
            if (!language.entryPoint().isEmpty()
                    && context.lookup(language.id(), language.entryPoint()).isEmpty()) {
                throw new LaunchException(
                        ExitStatus.GUEST_ERROR, source.getPath() + " has no function '" + language.entryPoint() + "'");
            }
            if (!result.isNull()) {
                new PrintStream(out, true, StandardCharsets.UTF_8).print(result + "\n");
            }
            status = ExitStatus.OK;
        } catch (LaunchException e) {
            status = report.refusal(e);
        } catch (GuestException e) {
            status = report.guestError(e);
        } catch (RuntimeException | Error e) {
            status = report.internalError(e);
        }
    }
}
