package dev.praline.graal.runtime;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.util.HashMap;
import java.util.List;
import jdk.graal.compiler.api.replacements.SnippetReflectionProvider;
import jdk.graal.compiler.debug.DebugContext;
import jdk.graal.compiler.debug.DebugDumpHandler;
import jdk.graal.compiler.debug.DebugHandlersFactory;
import jdk.graal.compiler.debug.DebugOptions;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.options.OptionValues;
import jdk.graal.compiler.printer.BinaryGraphPrinter;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;

/**
 * Writes a graph after each of Graal's phases, with Graal's printer. Graal's own handler would choose the file or the
 * connection itself, and put the JVM's command line into the dump.
 */
final class PhaseDump implements DebugDumpHandler {
    private final String function;
    private final ResolvedJavaMethod stub;
    private final OutputStream out;
    private final SnippetReflectionProvider constants;
    private @Nullable BinaryGraphPrinter printer;
    private int graphs;

    private PhaseDump(String function, ResolvedJavaMethod stub, OutputStream out, SnippetReflectionProvider constants) {
        this.function = function;
        this.stub = stub;
        this.out = out;
        this.constants = constants;
    }

    /** A context that dumps the graph of the stub, and none of a Java method that gets inlined. */
    static DebugContext context(
            OptionValues options,
            String function,
            ResolvedJavaMethod stub,
            OutputStream out,
            SnippetReflectionProvider constants) {
        OptionValues dumping = new OptionValues(
                options, DebugOptions.Dump, ":" + DebugContext.INFO_LEVEL, DebugOptions.PrintGraphWithSchedule, true);
        PhaseDump dump = new PhaseDump(function, stub, out, constants);
        DebugHandlersFactory handlers = unused -> List.of(dump);
        return new DebugContext.Builder(dumping, handlers).build();
    }

    @Override
    @SuppressWarnings("try") // The sandbox keeps the scheduling that printing does out of the dump.
    public void dump(Object object, DebugContext debug, boolean forced, String format, Object... arguments) {
        if (!(object instanceof StructuredGraph graph) || !stub.equals(graph.method())) {
            return;
        }
        try (DebugContext.Scope unused = debug.sandbox("PhaseDump", null)) {
            if (printer == null) {
                printer = new BinaryGraphPrinter(Channels.newChannel(out), constants);
                printer.beginGroup(debug, function + " in Graal", function, stub, 0, new HashMap<>());
            }
            printer.print(debug, graph, new HashMap<>(), graphs++, format, arguments);
        } catch (Throwable e) {
            throw debug.handle(e);
        }
    }

    @Override
    public void close() {
        if (printer != null) {
            try (BinaryGraphPrinter finished = printer) {
                printer = null;
                finished.endGroup();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
