package dev.praline.internal.diagnostics;

import dev.praline.internal.runtime.CompilationEvent.Compiled;
import dev.praline.internal.runtime.CompilationEvent.Deoptimized;
import dev.praline.internal.runtime.ExitCounts;
import dev.praline.internal.runtime.ExitCounts.Count;
import dev.praline.internal.runtime.Target;
import dev.praline.nodes.Node;
import dev.praline.source.SourceSection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A function's habit of deoptimizing.
 *
 * @param discards whether it loses its code, or only leaves it
 * @param culprit the node that was most often responsible, or else the reason that came up most, with the last reason
 */
public record Churn(boolean discards, long times, Count culprit) {
    /** A function may lose a few versions while its nodes settle. */
    private static final int MIN_DISCARDS = 4;

    private static final int MIN_EXITS = 100;

    /** Empty if the function settled soon enough. */
    public static Optional<Churn> of(History history) {
        List<Deoptimized> losses = history.losses();
        if (losses.size() >= MIN_DISCARDS) {
            List<Count> causes = losses.stream()
                    .map(loss -> new Count(loss.reason(), loss.node(), 1))
                    .toList();
            return Optional.of(new Churn(true, losses.size(), commonest(causes)));
        }
        List<Count> exits = history.all(Compiled.class).stream()
                .map(version -> version.unit().exits())
                .filter(Objects::nonNull)
                .map(ExitCounts::all)
                .flatMap(List::stream)
                .toList();
        long times = exits.stream().mapToLong(Count::times).sum();
        return times < MIN_EXITS ? Optional.empty() : Optional.of(new Churn(false, times, commonest(exits)));
    }

    private static Count commonest(List<Count> causes) {
        Map<Object, Count> totals = new LinkedHashMap<>();
        for (Count cause : causes) {
            totals.merge(
                    keyOf(cause),
                    cause,
                    (earlier, later) -> new Count(later.reason(), later.node(), earlier.times() + later.times()));
        }
        return totals.values().stream()
                .max(Comparator.comparingLong(Count::times))
                .orElseThrow();
    }

    /** A node that keeps replacing itself is another object each time, but stays the same thing in the same place. */
    private static Object keyOf(Count cause) {
        Node node = cause.node();
        if (node == null) {
            return cause.reason();
        }
        return List.of(node.getClass(), Objects.requireNonNullElse(node.getEncapsulatingSourceSection(), ""));
    }

    public @Nullable SourceSection section() {
        Node node = culprit.node();
        return node == null ? null : node.getEncapsulatingSourceSection();
    }

    /** As a sentence about the function. */
    @Override
    public String toString() {
        Node node = culprit.node();
        SourceSection section = section();
        String share = culprit.times() == times ? "each time" : culprit.times() + " of them";
        String cause = node == null
                ? "for the same reason"
                : "because of " + Trees.nameOf(node) + (section == null ? "" : " at " + section);
        String reason = culprit.reason().replace(Target.TREE_UNCHANGED + " at " + node + ": ", "");
        return (discards ? "It lost its code " : "It left its code for the interpreter ") + times + " times, " + share
                + " " + cause + " (" + reason + ").";
    }
}
