package dev.praline.tools.report;

import dev.praline.embed.Context;
import dev.praline.internal.diagnostics.Journal;
import dev.praline.internal.embed.ContextState;
import dev.praline.tools.spi.LaunchException;
import dev.praline.tools.spi.OutputFile;
import dev.praline.tools.spi.Tool;
import dev.praline.tools.spi.ToolRequest;

/** The tool behind {@code --report}. */
public final class Report implements Tool {
    private final ToolRequest request;
    private final OutputFile file;
    private long startTime;

    /** Nodes that are watched say which specialization discarded some code. */
    private final Journal journal = new Journal() {
        @Override
        public boolean wantsRewrites() {
            return true;
        }
    };

    public Report(ToolRequest request) throws LaunchException {
        this.request = request;
        this.file = request.outputFile("report");
    }

    @Override
    public void start(Context context, ContextState internals) {
        startTime = System.nanoTime();
        internals.engine().addListener(journal);
    }

    @Override
    public void finish(int exitStatus) throws LaunchException {
        Run run = new Run(request.programName(), exitStatus, startTime, System.nanoTime(), Subject.allIn(journal));
        file.write(ReportPage.render(run));
        request.err().println("The compilation report is in " + file);
    }
}
