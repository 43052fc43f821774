package dev.praline.tools;

import dev.praline.tools.coverage.Coverage;
import dev.praline.tools.debug.DebugAdapter;
import dev.praline.tools.profiler.Profiler;
import dev.praline.tools.report.Report;
import dev.praline.tools.spi.LaunchException;
import dev.praline.tools.spi.Tool;
import dev.praline.tools.spi.ToolOption;
import dev.praline.tools.spi.ToolRequest;
import java.util.List;

/** The tools with their options. These stand here so that no class of a tool is loaded unless one of them is given. */
enum KnownTool {
    PROFILE(ToolOption.optional(
            "profile", "FILE.html", "Print where the time goes, and write a flame graph if a file is named.")) {
        @Override
        Tool create(ToolRequest request) throws LaunchException {
            return new Profiler(request);
        }
    },
    DAP(ToolOption.optional("dap", "PORT", "Wait for a debugger on this machine, on port 4711 or the one given.")) {
        @Override
        Tool create(ToolRequest request) throws LaunchException {
            return DebugAdapter.create(request);
        }
    },
    COVERAGE(ToolOption.required("coverage", "FILE", "Write how often each function and line ran, as LCOV.")) {
        @Override
        Tool create(ToolRequest request) throws LaunchException {
            return Coverage.create(request);
        }
    },
    REPORT(ToolOption.required("report", "FILE.html", "Write a page that shows what the compiler did.")) {
        @Override
        Tool create(ToolRequest request) throws LaunchException {
            return new Report(request);
        }
    };

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<ToolOption> options;

    KnownTool(ToolOption... options) {
        this.options = List.of(options);
    }

    abstract Tool create(ToolRequest request) throws LaunchException;

    List<ToolOption> options() {
        return options;
    }

    boolean isRequested(ToolRequest request) {
        return options.stream().anyMatch(option -> request.has(option.name()));
    }
}
