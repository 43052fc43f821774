package dev.praline.tools;

import dev.praline.embed.Context;
import dev.praline.exception.CancelledException;
import dev.praline.internal.embed.ContextHandle;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.options.OptionValues;
import dev.praline.tools.spi.ExitStatus;
import dev.praline.tools.spi.Job;
import dev.praline.tools.spi.LaunchException;
import org.jspecify.annotations.Nullable;

/** One run of a job, on a thread whose stack holds as many guest calls as the context allows. */
final class ProgramRun implements Runnable {
    /** How long a stopped program may take to end. After that it counts as stuck in Java code, and is left behind. */
    static final long GRACE_MILLIS = 1000;

    /** Several times what an interpreted call takes. The stack is only reserved; memory is used as calls nest. */
    private static final long STACK_BYTES_PER_CALL = 5 << 10;

    private static final long MIN_STACK_BYTES = 64L << 20;
    private static final long MAX_STACK_BYTES = 4L << 30;
    private static final long STACK_BYTES_WITHOUT_LIMIT = 1L << 30;

    private final Context context;
    private final Job job;
    private final ErrorReport report;
    private final @Nullable Toolbox tools;
    private int status = ExitStatus.INTERNAL_ERROR;

    ProgramRun(Context context, Job job, ErrorReport report, @Nullable Toolbox tools) {
        this.context = context;
        this.job = job;
        this.report = report;
        this.tools = tools;
    }

    /** Runs the job, closes the context, finishes the tools, and returns the exit status. */
    int runOnThread(String name) throws InterruptedException {
        OptionValues options = ContextHandle.stateOf(context).options();
        Thread thread = new Thread(null, this, name, stackBytesFor(options.get(RuntimeOptions.MAX_CALL_DEPTH)));
        long limit = job.isInteractive() ? 0 : options.get(RuntimeOptions.TIME_LIMIT);
        thread.start();
        thread.join(limit);
        thread.join(GRACE_MILLIS);
        int outcome = thread.isAlive() ? abandon() : status;
        return tools == null ? outcome : tools.finish(outcome);
    }

    private static long stackBytesFor(int callDepth) {
        return callDepth == 0
                ? STACK_BYTES_WITHOUT_LIMIT
                : Math.min(Math.max(callDepth * STACK_BYTES_PER_CALL, MIN_STACK_BYTES), MAX_STACK_BYTES);
    }

    private int abandon() {
        context.cancel();
        String message = ContextHandle.stateOf(context).limits().describeTimeOut();
        return report.failure(new CancelledException(CancelledException.Reason.TIME_LIMIT, message, null));
    }

    @Override
    public void run() {
        try (context) {
            runJob();
            status = ExitStatus.OK;
        } catch (LaunchException | RuntimeException | Error e) {
            status = report.failure(e);
        }
    }

    private void runJob() throws LaunchException {
        if (tools != null) {
            tools.start(context);
        }
        try {
            job.run(context);
        } catch (CancelledException e) {
            // Otherwise closing would run the guest's shutdown hooks, with a time limit of their own.
            context.cancel();
            throw e;
        }
    }
}
