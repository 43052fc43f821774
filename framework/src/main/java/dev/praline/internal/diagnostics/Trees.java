package dev.praline.internal.diagnostics;

import dev.praline.dsl.GeneratedBy;
import dev.praline.nodes.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Shows trees to people. */
public final class Trees {
    /** A node, with its distance from the top. */
    public record Line(int depth, Node node) {}

    private Trees() {}

    /** The simple name of the node's class, or of the class that it was generated from. */
    public static String nameOf(Node node) {
        Class<?> type = node.getClass();
        boolean generated =
                type.getNestHost().isAnnotationPresent(GeneratedBy.class) && type.getSuperclass() != Node.class;
        return (generated || type.isAnonymousClass() ? type.getSuperclass() : type).getSimpleName();
    }

    /** The first nodes of the tree, parents first. */
    public static List<Line> outline(Node top, int limit) {
        List<Line> lines = new ArrayList<>();
        Deque<Line> pending = new ArrayDeque<>(List.of(new Line(0, top)));
        while (!pending.isEmpty() && lines.size() < limit) {
            Line line = pending.pop();
            lines.add(line);
            Deque<Node> lastFirst = new ArrayDeque<>();
            line.node().getChildren().forEach(lastFirst::push);
            lastFirst.forEach(child -> pending.push(new Line(line.depth() + 1, child)));
        }
        return lines;
    }
}
