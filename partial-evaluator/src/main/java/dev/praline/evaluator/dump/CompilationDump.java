package dev.praline.evaluator.dump;

import dev.praline.evaluator.evaluate.Origins;
import dev.praline.evaluator.graph.Graph;
import dev.praline.evaluator.graph.StageObserver;
import dev.praline.internal.runtime.Unit;
import dev.praline.source.SourceSection;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The dump of one compilation. Each stage is written at once, so that it is there if a later one never ends. */
public final class CompilationDump implements StageObserver, AutoCloseable {
    private final Origins origins = new Origins();
    private final Fanout text;
    private final Fanout binary;
    private final Fanout backendPhases;
    private final BgvWriter writer = new BgvWriter();

    CompilationDump(Unit unit, List<Outlet> outlets) {
        Consumer<String> complaints = unit.target().engine()::advise;
        text = new Fanout(outlets, ".txt", complaints);
        binary = new Fanout(outlets, ".bgv", complaints);
        backendPhases = new Fanout(outlets, ".graal.bgv", complaints);

        SourceSection section = unit.target().tree().getEncapsulatingSourceSection();
        String position = section == null ? "an unknown position" : section.toString();
        write("Compilation " + unit.id() + ": " + unit.target() + ", at " + position + "\n");
        writer.beginGroup(
                unit.id() + ": " + unit.target(), Map.of("compilationId", unit.id(), "guestPosition", position));
    }

    /** For the evaluation to fill in. */
    public Origins origins() {
        return origins;
    }

    @Override
    public void after(String stage, Graph graph) {
        write("\n== After " + stage + ": " + graph.blocks().size() + " blocks, " + graph.instructionCount()
                + " instructions ==\n" + graph);
        writer.graph("After " + stage, Diagram.of(graph, origins));
        binary.write(writer.take());
    }

    /** Where a back end may write graphs of its own, as a whole stream in the visualizer's format. */
    public OutputStream backendPhases() {
        return backendPhases;
    }

    private void write(String lines) {
        text.write(lines.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void close() {
        writer.endGroup();
        binary.write(writer.take());
        List.of(text, binary, backendPhases).forEach(Fanout::close);
    }
}
