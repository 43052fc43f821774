package dev.praline.tools.report;

import dev.praline.internal.compiler.Explanation;
import dev.praline.internal.diagnostics.Churn;
import dev.praline.internal.diagnostics.History;
import dev.praline.internal.diagnostics.Trees;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.Target;
import dev.praline.nodes.Node;
import dev.praline.nodes.NodeUtil;
import dev.praline.source.Source;
import dev.praline.source.SourceSection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run as the maps and lists that the script reads. Functions and sources refer to each other by index. */
final class ReportData {
    private static final int MAX_NODES_OF_A_TREE = 5_000;
    private static final int MAX_NODES = 300_000;
    private static final int MAX_CODE_CHARACTERS = 10_000_000;
    private static final int MAX_SOURCE_CHARACTERS = 10_000_000;
    private static final int MAX_LINE_LENGTH = 1_000;

    private final Run run;
    private final Map<Target, Integer> functions = new HashMap<>();
    private final Map<Source, Integer> sources = new LinkedHashMap<>();

    // What is left of each budget. The functions that matter most come first, and so get their share.
    private int nodesLeft = MAX_NODES;
    private int codeLeft = MAX_CODE_CHARACTERS;
    private int sourceLeft = MAX_SOURCE_CHARACTERS;

    ReportData(Run run) {
        this.run = run;
        run.subjects().forEach(subject -> functions.put(subject.target(), functions.size()));
    }

    Map<String, Object> toMap() {
        List<Object> described = run.subjects().stream().map(this::function).toList();
        return Map.of(
                "duration", since(run.endTime()),
                "functions", described,
                "sources", sources.keySet().stream().map(this::source).toList());
    }

    private Object function(Subject subject) {
        Target target = subject.target();
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("name", target.toString());
        data.put("tier", lowerCase(subject.tier()));
        data.put("at", position(target.tree().getEncapsulatingSourceSection()));
        data.put("extent", extent(target.tree()));
        data.put("owner", target.isLoop() ? indexOf(target.function()) : -1);
        data.put("note", note(subject.history()));
        data.put("inliners", subject.inliners().stream().map(this::indexOf).toList());
        data.put("events", subject.history().events().stream().map(this::event).toList());
        Churn churn = subject.churn();
        if (churn != null) {
            data.put("churn", Map.of("text", churn.toString(), "at", position(churn.section())));
        }
        addTree(target.tree(), churn == null ? null : churn.culprit().node(), data);
        Explanation explanation = subject.history().explanation();
        if (explanation != null) {
            data.put(
                    "findings",
                    explanation.findings().stream().map(this::finding).toList());
            data.put(
                    "inlining",
                    explanation.inlining().stream().map(this::decision).toList());
            if (explanation.code().length() <= codeLeft) {
                codeLeft -= explanation.code().length();
                data.put(
                        "blocks",
                        explanation.blocks().stream().map(ReportData::block).toList());
            }
        }
        return data;
    }

    private static String note(History history) {
        return Stream.of(history.whyCopied(), history.whyInterpreted())
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" "));
    }

    private Object event(CompilationEvent event) {
        String kind;
        String text;
        SourceSection section = null;
        if (event instanceof CompilationEvent.Compiled compiled) {
            kind = "compiled";
            text = compiled.size();
        } else if (event instanceof CompilationEvent.Failed failed) {
            kind = "failed";
            text = failed.reason();
        } else if (event instanceof CompilationEvent.Deoptimized deoptimized) {
            kind = deoptimized.invalidated() ? "deoptimized" : "exit";
            text = deoptimized.reason();
            section = deoptimized.section();
        } else {
            kind = "outdated";
            text = "it changed during compilation";
        }
        long start = event instanceof CompilationEvent.Outcome ? event.unit().startTime() : event.time();
        return Map.of(
                "kind", kind,
                "unit", event.unit().id(),
                "start", since(start),
                "time", since(event.time()),
                "text", text,
                "at", position(section));
    }

    /** A node is a list, as there are so many: depth, name, specializations, position, and 1 if it is the culprit. */
    private void addTree(Node top, @Nullable Node culprit, Map<String, Object> data) {
        int limit = Math.min(nodesLeft, MAX_NODES_OF_A_TREE);
        List<Trees.Line> lines = Trees.outline(top, limit + 1);
        List<Object> nodes = new ArrayList<>();
        for (Trees.Line line : lines.subList(0, Math.min(lines.size(), limit))) {
            Node node = line.node();
            nodes.add(List.of(
                    line.depth(),
                    Trees.nameOf(node),
                    node.getActiveSpecializations(),
                    position(node.getSourceSection()),
                    node == culprit ? 1 : 0));
        }
        nodesLeft -= nodes.size();
        data.put("tree", nodes);
        data.put("treeIsCut", lines.size() > limit);
    }

    private Object finding(Explanation.Finding finding) {
        return Map.of(
                "kind", finding.kind().toString(),
                "what", finding.what(),
                "at", position(finding.position()),
                "java", finding.javaPlace(),
                "reason", finding.reason(),
                "fix", finding.fix(),
                "frequency", finite(finding.frequency()));
    }

    private Object decision(Explanation.Inlining decision) {
        return Map.of(
                "depth", decision.depth(),
                "name", decision.callee().toString(),
                "callee", indexOf(decision.callee()),
                "at", position(decision.position()),
                "inlined", decision.inlined(),
                "reason", decision.reason());
    }

    private static Object block(Explanation.Block block) {
        return Map.of(
                "label", block.label(),
                "code", block.code(),
                "next", block.successors(),
                "frequency", finite(block.frequency()));
    }

    private Object source(Source source) {
        boolean fits = source.getLength() <= sourceLeft;
        sourceLeft -= fits ? source.getLength() : 0;
        List<String> lines = IntStream.rangeClosed(1, fits ? source.getLineCount() : 0)
                .mapToObj(source::getCharacters)
                .map(line -> line.length() > MAX_LINE_LENGTH ? line.substring(0, MAX_LINE_LENGTH) + "\u2026" : line)
                .toList();
        return Map.of("name", source.getName(), "lines", lines);
    }

    /** The position of all that a tree has in its first source. A root's own section may be no more than its name. */
    private List<Integer> extent(Node top) {
        List<SourceSection> sections = Stream.concat(
                        Stream.ofNullable(top.getEncapsulatingSourceSection()),
                        NodeUtil.findAllNodeInstances(top, Node.class).stream().map(Node::getSourceSection))
                .filter(Objects::nonNull)
                .toList();
        if (sections.isEmpty()) {
            return List.of();
        }
        Source source = sections.get(0).getSource();
        IntSummaryStatistics bounds = sections.stream()
                .filter(section -> section.getSource().equals(source))
                .flatMapToInt(section -> IntStream.of(section.getCharIndex(), section.getCharEndIndex()))
                .summaryStatistics();
        return position(source.createSection(bounds.getMin(), bounds.getMax() - bounds.getMin()));
    }

    /** The source, and the first and last line and column. Empty for none. */
    private List<Integer> position(@Nullable SourceSection section) {
        if (section == null) {
            return List.of();
        }
        int source = sources.computeIfAbsent(section.getSource(), unused -> sources.size());
        return List.of(
                source, section.getStartLine(), section.getStartColumn(), section.getEndLine(), section.getEndColumn());
    }

    private int indexOf(Target target) {
        return functions.getOrDefault(target, -1);
    }

    private double since(long time) {
        return Run.millis(time - run.startTime());
    }

    /** The estimate for deeply nested loops can overflow, and JSON has no infinity. */
    private static float finite(double frequency) {
        return (float) Math.min(frequency, Float.MAX_VALUE);
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
