package dev.praline.tools.debug;

import dev.praline.instrumentation.EventContext;
import dev.praline.nodes.RootNode;
import dev.praline.source.SourceSection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.BreakpointEventArguments;
import org.eclipse.lsp4j.debug.BreakpointEventArgumentsReason;
import org.eclipse.lsp4j.debug.SourceBreakpoint;

/** The client's breakpoints, and the lines on which statements start. It keeps no tree alive. */
final class Breakpoints {
    private final Editor editor;
    private final Map<Path, SourceFile> files = new HashMap<>();
    private final Map<String, SourceFile> bySpelling = new HashMap<>();
    private int lastId;
    private volatile boolean hasNewLines;

    /** @param condition blank if there is none */
    record Request(int id, int line, String condition) {}

    /** A line with a statement. */
    static final class Line {
        volatile List<Request> breakpoints = List.of();

        /** A breakpoint stops each function once on its line: at the statement with this index. */
        private final Map<RootNode, Integer> firstIndex = Collections.synchronizedMap(new WeakHashMap<>(2));

        boolean startsWith(EventContext statement) {
            return Objects.equals(
                    firstIndex.get(statement.getRootNode()),
                    statement.getInstrumentedSourceSection().getCharIndex());
        }
    }

    private static final class SourceFile {
        final NavigableMap<Integer, Line> lines = new TreeMap<>();

        /** Each request with the line that it is on, or 0 while it is on none. */
        final Map<Request, Integer> requests = new LinkedHashMap<>();

        /** Puts each request on the first line with a statement from its own on, and returns those that moved. */
        List<Request> place() {
            Map<Request, Integer> before = Map.copyOf(requests);
            requests.replaceAll((request, line) -> Objects.requireNonNullElse(lines.ceilingKey(request.line), 0));
            Map<Integer, List<Request>> byLine =
                    requests.keySet().stream().collect(Collectors.groupingBy(requests::get));
            lines.forEach((number, line) -> line.breakpoints = byLine.getOrDefault(number, List.of()));
            return requests.keySet().stream()
                    .filter(request -> !Objects.equals(requests.get(request), before.get(request)))
                    .toList();
        }
    }

    Breakpoints(Editor editor) {
        this.editor = editor;
    }

    /** Notes a statement that was loaded. One that is in no file gets a line that never has a breakpoint. */
    synchronized Line lineOf(EventContext statement) {
        SourceSection section = statement.getInstrumentedSourceSection();
        String path = section.getSource().getPath();
        if (path == null) {
            return new Line();
        }
        Line line = file(path).lines.computeIfAbsent(section.getStartLine(), number -> new Line());
        line.firstIndex.merge(statement.getRootNode(), section.getCharIndex(), Math::min);
        hasNewLines = true;
        return line;
    }

    /** Replaces the breakpoints of one file. */
    synchronized Breakpoint[] set(String path, List<SourceBreakpoint> wanted) {
        SourceFile file = file(path);
        file.requests.clear();
        for (SourceBreakpoint one : wanted) {
            int line = editor.positions.lineFromClient(one.getLine());
            file.requests.put(new Request(++lastId, line, Objects.requireNonNullElse(one.getCondition(), "")), 0);
        }
        file.place();
        return file.requests.keySet().stream()
                .map(request -> describe(file, request))
                .toArray(Breakpoint[]::new);
    }

    /** Called as code starts to run, because only then is all of its source loaded. */
    void placeInNewCode() {
        if (hasNewLines) {
            for (Breakpoint moved : placeAll()) {
                BreakpointEventArguments event = new BreakpointEventArguments();
                event.setReason(BreakpointEventArgumentsReason.CHANGED);
                event.setBreakpoint(moved);
                editor.send(client -> client.breakpoint(event));
            }
        }
    }

    private synchronized List<Breakpoint> placeAll() {
        hasNewLines = false;
        return files.values().stream()
                .flatMap(file -> file.place().stream().map(request -> describe(file, request)))
                .toList();
    }

    private Breakpoint describe(SourceFile file, Request request) {
        int line = file.requests.getOrDefault(request, 0);
        Breakpoint breakpoint = new Breakpoint();
        breakpoint.setId(request.id);
        breakpoint.setVerified(line != 0);
        breakpoint.setLine(editor.positions.lineForClient(line == 0 ? request.line : line));
        if (line == 0) {
            breakpoint.setMessage("No statement that is loaded starts on or after this line");
        }
        return breakpoint;
    }

    private SourceFile file(String path) {
        return bySpelling.computeIfAbsent(
                path, spelled -> files.computeIfAbsent(identity(Path.of(spelled)), real -> new SourceFile()));
    }

    private static Path identity(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }
}
