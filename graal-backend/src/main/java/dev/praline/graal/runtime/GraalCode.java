package dev.praline.graal.runtime;

import dev.praline.evaluator.backend.ExitListener;
import dev.praline.evaluator.graph.Exit;
import dev.praline.evaluator.graph.Graph;
import dev.praline.graal.translation.Translation;
import dev.praline.graal.translation.Translator;
import dev.praline.internal.compiler.CompiledCode;
import dev.praline.internal.runtime.StackRoom;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jdk.graal.compiler.code.CompilationResult;
import jdk.graal.compiler.debug.DebugContext;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.vm.ci.code.BailoutException;
import jdk.vm.ci.code.InstalledCode;
import org.jspecify.annotations.Nullable;

/** One version of a port's machine code. */
final class GraalCode extends CompiledCode {
    private final GraalPort port;
    private final CompiledCode entry;
    private final Graal graal;
    private final ExitListener listener;
    private final Speculations speculations;

    /** Machine code holds its objects and classes weakly, and HotSpot discards it when one of them dies. */
    private final List<Object> retained = new ArrayList<>();

    private @Nullable CompilationResult result;
    private int size;
    private volatile @Nullable InstalledCode installed;
    private volatile boolean invalidated;
    private volatile boolean reportedExit;
    private volatile boolean reportedLoss;

    GraalCode(GraalPort port, Graal graal, ExitListener listener) {
        this.port = port;
        this.entry = port.stub().genericEntry();
        this.graal = graal;
        this.listener = listener;
        this.speculations = new Speculations(port.refuted);
    }

    GraalCode compile(Graph graph, @Nullable OutputStream phases) {
        try (DebugContext debug = graal.newContext(port.name(), port.stub().method(), phases)) {
            return compile(graph, graal.newGraph(port.stub().method(), speculations, debug));
        }
    }

    private GraalCode compile(Graph graph, StructuredGraph translated) {
        Translator.translate(new Translation(
                graph,
                translated,
                graal.providers(),
                speculations::of,
                this::reportExits,
                retained::add,
                port.mayInlineJavaMethods()));
        translated.getDebug().dump(DebugContext.BASIC_LEVEL, translated, "After translation");
        result = graal.compile(translated);
        size = result.getTargetCodeSize();
        return this;
    }

    @Override
    public Object call(@Nullable Object[] arguments) {
        return entry.call(arguments);
    }

    /** Installing is activating, as HotSpot sends the stub's callers to its code at once. */
    @Override
    public void activate() {
        CompilerThread.call(this::install);
    }

    private GraalCode install() {
        try {
            installed = graal.install(port.stub().method(), Objects.requireNonNull(result));
        } catch (BailoutException e) {
            // A class that was loaded meanwhile broke an assumption of Graal's. The first call reports the loss.
            if (e.isPermanent()) {
                throw e;
            }
        }
        result = null;
        port.active.set(this);
        return this;
    }

    @Override
    public void invalidate() {
        invalidated = true;
        InstalledCode code = installed;
        if (code != null) {
            code.invalidate();
        }
        port.active.compareAndSet(this, null);
    }

    /** Reads the log once while the code stays, and once when it is lost. */
    @Override
    public void reportExits() {
        boolean lost = invalidated || !port.stub().method().hasCompiledCode();
        if ((lost ? reportedLoss : reportedExit) || !StackRoom.sufficesToLink()) {
            return;
        }
        boolean refutedGraal = speculations.learnFromFailures();
        for (Exit exit : speculations.takenExits()) {
            if (exit.invalidates() ? lost : !reportedExit) {
                reportedExit = true;
                listener.taken(exit);
            }
        }
        if (lost && !invalidated) {
            if (!refutedGraal) {
                port.unexplainedLosses.incrementAndGet();
            }
            listener.discarded(refutedGraal ? "a speculation of Graal's failed" : "the JVM discarded the code");
        }
        // Last, so that a stack overflow above leaves the work to be done again.
        reportedLoss |= lost;
    }

    @Override
    public String describeSize() {
        return size + " bytes of machine code";
    }
}
