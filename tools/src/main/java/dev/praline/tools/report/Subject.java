package dev.praline.tools.report;

import dev.praline.internal.compiler.Explanation;
import dev.praline.internal.diagnostics.Churn;
import dev.praline.internal.diagnostics.History;
import dev.praline.internal.diagnostics.Journal;
import dev.praline.internal.runtime.CompilationEvent.Failed;
import dev.praline.internal.runtime.Target;
import dev.praline.nodes.Node;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function, or a loop that was compiled by itself, as the report shows it. */
record Subject(History history, Tier tier, @Nullable Churn churn, List<Target> inliners) {
    /** How its code ran at the end, in the order in which the report lists them. */
    enum Tier {
        FAILED,
        COMPILED,
        DISCARDED,
        INLINED,
        INTERPRETED,
        UNUSED
    }

    /** Those that keep deoptimizing come first. Builtins are left out unless something happened to them. */
    static List<Subject> allIn(Journal journal) {
        return journal.histories().stream()
                .filter(history -> !history.events().isEmpty()
                        || !history.target().getRootNode().isInternal())
                .map(history -> of(history, journal.inlinersOf(history.target())))
                .sorted(Comparator.comparingLong(Subject::churnTimes)
                        .reversed()
                        .thenComparing(Subject::suffersFromCallee)
                        .thenComparing(Subject::tier)
                        .thenComparing(Subject::findings, Comparator.reverseOrder()))
                .toList();
    }

    private static Subject of(History history, List<Target> inliners) {
        return new Subject(history, tierOf(history, inliners), Churn.of(history).orElse(null), inliners);
    }

    private static Tier tierOf(History history, List<Target> inliners) {
        Target target = history.target();
        if (target.unit() != null) {
            return Tier.COMPILED;
        } else if (history.last(Failed.class).isPresent()) {
            return Tier.FAILED;
        } else if (!history.losses().isEmpty() && history.copies() == 0) {
            return Tier.DISCARDED;
        } else if (!inliners.isEmpty()) {
            return Tier.INLINED;
        }
        // Only an engine that compiles counts calls.
        return target.hasRun() || !target.engine().compiles() ? Tier.INTERPRETED : Tier.UNUSED;
    }

    Target target() {
        return history.target();
    }

    private long churnTimes() {
        return churn == null ? 0 : churn.times();
    }

    private boolean suffersFromCallee() {
        Node culprit = churn == null ? null : churn.culprit().node();
        return culprit != null && culprit.getRootNode() != target().getRootNode();
    }

    private int findings() {
        Explanation explanation = history.explanation();
        return explanation == null ? 0 : explanation.findings().size();
    }
}
