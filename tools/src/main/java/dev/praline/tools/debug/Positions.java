package dev.praline.tools.debug;

import dev.praline.instrumentation.EventContext;
import dev.praline.source.Source;
import dev.praline.source.SourceSection;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.StackFrame;

/** Lines, columns and sources, as the client counts and names them. */
final class Positions {
    private volatile int lineShift;
    private volatile int columnShift;

    /** The sources that are no files, which the client asks for by their number, from 1. */
    private final List<Source> unsaved = new CopyOnWriteArrayList<>();

    void adopt(InitializeRequestArguments client) {
        lineShift = Boolean.FALSE.equals(client.getLinesStartAt1()) ? 1 : 0;
        columnShift = Boolean.FALSE.equals(client.getColumnsStartAt1()) ? 1 : 0;
    }

    int lineFromClient(int line) {
        return line + lineShift;
    }

    int lineForClient(int line) {
        return line - lineShift;
    }

    StackFrame frame(int id, EventContext place) {
        SourceSection section = place.getInstrumentedSourceSection();
        StackFrame frame = new StackFrame();
        frame.setId(id);
        frame.setName(place.getRootNode().toString());
        frame.setSource(describe(section.getSource()));
        frame.setLine(lineForClient(section.getStartLine()));
        frame.setColumn(section.getStartColumn() - columnShift);
        return frame;
    }

    private org.eclipse.lsp4j.debug.Source describe(Source source) {
        var described = new org.eclipse.lsp4j.debug.Source();
        described.setName(source.getName());
        String path = source.getPath();
        if (path != null) {
            described.setPath(Path.of(path).toAbsolutePath().normalize().toString());
        } else {
            if (!unsaved.contains(source)) {
                unsaved.add(source);
            }
            described.setSourceReference(unsaved.indexOf(source) + 1);
        }
        return described;
    }

    String textOf(int reference) {
        if (reference < 1 || reference > unsaved.size()) {
            throw Refusal.of("There is no source " + reference);
        }
        return unsaved.get(reference - 1).getCharacters();
    }
}
