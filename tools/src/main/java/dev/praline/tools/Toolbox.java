package dev.praline.tools;

import dev.praline.embed.Context;
import dev.praline.internal.embed.ContextHandle;
import dev.praline.tools.spi.ExitStatus;
import dev.praline.tools.spi.LaunchException;
import dev.praline.tools.spi.Tool;
import dev.praline.tools.spi.ToolRequest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tools of one run. Each that was started is finished once, the last first, even if the process is told to end. */
final class Toolbox {
    private final List<Tool> tools = new ArrayList<>();
    private final Deque<Tool> started = new ArrayDeque<>();
    private final ErrorReport report;
    private @Nullable Thread shutdownHook;

    Toolbox(ToolRequest request, ErrorReport report) throws LaunchException {
        this.report = report;
        for (KnownTool known : KnownTool.values()) {
            if (known.isRequested(request)) {
                tools.add(known.create(request));
            }
        }
    }

    void configure(Context.Builder builder) {
        for (Tool tool : tools) {
            tool.configure(builder);
        }
    }

    /** If one tool cannot start, the others write nothing, so that a failed start replaces no earlier report. */
    void start(Context context) throws LaunchException {
        for (Tool tool : tools) {
            tool.start(context, ContextHandle.stateOf(context));
        }
        Thread program = Thread.currentThread();
        synchronized (this) {
            tools.forEach(started::push);
            shutdownHook = new Thread(() -> cutShort(context, program), "Praline shutdown");
            Runtime.getRuntime().addShutdownHook(shutdownHook);
        }
    }

    private void cutShort(Context context, Thread program) {
        context.cancel();
        try {
            program.join(ProgramRun.GRACE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        finish(ExitStatus.CANCELLED);
    }

    /** Returns the exit status, which a tool that fails turns from success into failure. */
    synchronized int finish(int programStatus) {
        int status = programStatus;
        while (!started.isEmpty()) {
            int toolStatus = finish(started.pop(), programStatus);
            status = status == ExitStatus.OK ? toolStatus : status;
        }
        try {
            if (shutdownHook != null) {
                Runtime.getRuntime().removeShutdownHook(shutdownHook);
            }
        } catch (IllegalStateException alreadyShuttingDown) {
            // The hook then finds nothing left to do.
        }
        return status;
    }

    private int finish(Tool tool, int programStatus) {
        try {
            tool.finish(programStatus);
            return ExitStatus.OK;
        } catch (LaunchException | RuntimeException | Error e) {
            return report.failure(e);
        }
    }
}
