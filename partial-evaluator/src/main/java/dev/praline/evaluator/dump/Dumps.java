package dev.praline.evaluator.dump;

import dev.praline.internal.diagnostics.FunctionFilter;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.internal.runtime.Unit;
import dev.praline.options.OptionValues;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which compilations of an engine are dumped, and where to. */
public final class Dumps {
    private final FunctionFilter filter;
    private final @Nullable Visualizer visualizer;
    private final @Nullable DumpDirectory directory;

    /** Throws {@link IllegalArgumentException} if the address is malformed or the directory cannot be written. */
    public Dumps(OptionValues options) {
        filter = new FunctionFilter(options.get(RuntimeOptions.METHOD_FILTER));
        String address = options.get(RuntimeOptions.DUMP_TO);
        visualizer = address.isEmpty() ? null : Visualizer.at(address);
        String folder = options.get(RuntimeOptions.DUMP);
        directory = folder.isEmpty() ? null : new DumpDirectory(folder);
    }

    /** The dump of a unit's compilation, or null if the filter leaves it out. */
    public @Nullable CompilationDump start(Unit unit) {
        if (!filter.accepts(unit.target())) {
            return null;
        }
        List<Outlet> outlets = new ArrayList<>();
        if (directory != null) {
            outlets.add(directory.outletFor(unit.target().toString()));
        }
        if (visualizer != null) {
            outlets.add(visualizer);
        }
        return new CompilationDump(unit, outlets);
    }

    /** A dump that puts its files into the map when it is closed. */
    public static CompilationDump inMemory(Unit unit, Map<String, byte[]> files) {
        return new CompilationDump(unit, List.of(new MemoryOutlet(files)));
    }

    /** Leaves out the file's name, so that a failure that repeats itself is reported once. */
    static String describe(Exception failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof NoSuchFileException) {
            return "no such directory";
        } else if (failure instanceof UnknownHostException) {
            return "unknown host";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, failure.getClass().getSimpleName());
    }
}
