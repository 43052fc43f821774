package dev.praline.tools.coverage;

import dev.praline.embed.Context;
import dev.praline.instrumentation.EventContext;
import dev.praline.instrumentation.ExecutionEventNode;
import dev.praline.instrumentation.Instrumenter;
import dev.praline.instrumentation.SourceSectionFilter;
import dev.praline.instrumentation.StandardTags.RootTag;
import dev.praline.instrumentation.StandardTags.StatementTag;
import dev.praline.internal.embed.ContextState;
import dev.praline.source.SourceSection;
import dev.praline.tools.spi.LaunchException;
import dev.praline.tools.spi.OutputFile;
import dev.praline.tools.spi.Tool;
import dev.praline.tools.spi.ToolRequest;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** Counts the calls of each function and the runs of each statement, and writes them as LCOV. */
public final class Coverage implements Tool {
    private final OutputFile output;
    private final Map<String, FileCoverage> files = new TreeMap<>();

    private Coverage(OutputFile output) {
        this.output = output;
    }

    public static Tool create(ToolRequest request) throws LaunchException {
        Path program = request.program();
        if (program == null) {
            throw new LaunchException("--coverage needs a program in a file");
        } else if (program.toAbsolutePath().toString().lines().count() > 1) {
            throw new LaunchException("LCOV cannot name a file whose path has a line break");
        }
        return new Coverage(request.outputFile("coverage"));
    }

    @Override
    public void start(Context context, ContextState internals) {
        Instrumenter instrumenter = Instrumenter.of(context);
        instrumenter.attachExecutionEventFactory(
                inFiles(RootTag.class),
                place -> count(
                        place,
                        (file, section) ->
                                file.function(section, place.getRootNode().toString())));
        instrumenter.attachExecutionEventFactory(
                inFiles(StatementTag.class), place -> count(place, FileCoverage::statement));
    }

    private static SourceSectionFilter inFiles(Class<?> tag) {
        return SourceSectionFilter.newBuilder()
                .tagIs(tag)
                .sourceIs(source -> source.getPath() != null)
                .includeInternal(false)
                .build();
    }

    private synchronized ExecutionEventNode count(
            EventContext place, BiFunction<FileCoverage, SourceSection, Counter> counter) {
        SourceSection section = place.getInstrumentedSourceSection();
        Path path = Path.of(Objects.requireNonNull(section.getSource().getPath()));
        FileCoverage file =
                files.computeIfAbsent(path.toAbsolutePath().normalize().toString(), name -> new FileCoverage());
        return counter.apply(file, section).newNode();
    }

    @Override
    public synchronized void finish(int exitStatus) throws LaunchException {
        StringBuilder lcov = new StringBuilder();
        files.forEach((path, file) -> file.appendRecord(lcov, path));
        output.write(lcov.toString());
    }
}
