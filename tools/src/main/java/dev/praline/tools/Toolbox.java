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

/** The tools of one run. Each that was started is finished once, the last first, even if the process is told to end. */
final class Toolbox {
    private final List<Tool> tools = new ArrayList<>();
    private final Deque<Tool> started = new ArrayDeque<>();
    private final ErrorReport report;
    private final Thread shutdownHook = new Thread(() -> finish(ExitStatus.CANCELLED), "Praline shutdown");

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
        synchronized (this) {
            tools.forEach(started::push);
        }
        Runtime.getRuntime().addShutdownHook(shutdownHook);
    }

    /** Returns the exit status, which a tool that fails turns from success into failure. */
    synchronized int finish(int programStatus) {
        int status = programStatus;
        while (!started.isEmpty()) {
            int toolStatus = finish(started.pop(), programStatus);
            status = status == ExitStatus.OK ? toolStatus : status;
        }
        try {
            Runtime.getRuntime().removeShutdownHook(shutdownHook);
        } catch (IllegalStateException alreadyShuttingDown) {
            // The hook then finds nothing left to do.
        }
        return status;
    }

    private int finish(Tool tool, int programStatus) {
        try {
            tool.finish(programStatus);
            return ExitStatus.OK;
        } catch (LaunchException e) {
            return report.refusal(e);
        } catch (RuntimeException | Error e) {
            return report.internalError(e);
        }
    }
}
