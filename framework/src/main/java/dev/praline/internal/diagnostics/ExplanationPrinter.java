package dev.praline.internal.diagnostics;

import dev.praline.internal.compiler.Explanation;
import dev.praline.internal.runtime.CompilationEvent.Compiled;
import dev.praline.internal.runtime.CompilationEvent.Failed;
import dev.praline.internal.runtime.Copy;
import dev.praline.internal.runtime.Engine;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.internal.runtime.Target;
import dev.praline.options.OptionValues;
import dev.praline.source.SourceSection;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Prints the last version of each chosen function, and the findings in it, when the engine closes. */
final class ExplanationPrinter extends Journal {
    private static final int NAMES_SHOWN = 8;
    private static final String RUN_LONGER = "Let the program run longer, or lower --compile-threshold from ";

    private final Engine engine;
    private final PrintStream log;

    /** Empty for every function that got hot. */
    private final String wanted;

    private final FunctionFilter filter;

    ExplanationPrinter(Engine engine, OptionValues options, PrintStream log) {
        this.engine = engine;
        this.log = log;
        this.wanted = options.get(RuntimeOptions.EXPLAIN);
        this.filter = new FunctionFilter(wanted.isEmpty() ? options.get(RuntimeOptions.METHOD_FILTER) : wanted);
    }

    @Override
    public void onClose() {
        List<History> all = histories();
        List<History> chosen = all.stream()
                .filter(history -> filter.accepts(history.target()))
                .filter(history -> !history.events().isEmpty() || (!wanted.isEmpty() && !isInCopy(history.target())))
                .toList();
        for (History history : chosen) {
            log.println(describe(history).replace("\n", System.lineSeparator()));
        }
        if (chosen.isEmpty()) {
            log.println("[praline] Nothing to explain: " + whyNothing(all));
        }
    }

    /** A copy to which nothing happened is left to its original to speak for. */
    private static boolean isInCopy(Target target) {
        return target.function().copy() != null;
    }

    private String whyNothing(List<History> all) {
        List<Target> hottest = all.stream()
                .map(History::target)
                .filter(target -> !target.isLoop() && !target.getRootNode().isInternal() && !isInCopy(target))
                .sorted(Comparator.comparingLong(target -> -target.heat()))
                .toList();
        if (!wanted.isEmpty()) {
            return "no function named '" + wanted + "' was loaded."
                    + (hottest.isEmpty() ? "" : " The hottest are " + names(hottest) + ".");
        } else if (hottest.isEmpty()) {
            return "no function was loaded.";
        } else if (!engine.compiles()) {
            return "the back end is the interpreter.";
        } else if (all.stream().anyMatch(history -> !history.events().isEmpty())) {
            return "no function that was compiled passes --method-filter.";
        }
        return "no function was compiled. "
                + (engine.compiler() == null
                        ? "Put praline-partial-evaluator on the class path."
                        : RUN_LONGER + engine.threshold() + ".");
    }

    private static String names(List<Target> targets) {
        return targets.stream()
                .map(Target::toString)
                .distinct()
                .limit(NAMES_SHOWN)
                .collect(Collectors.joining(", "));
    }

    private String describe(History history) {
        Target target = history.target();
        SourceSection section = target.tree().getEncapsulatingSourceSection();
        StringBuilder text = new StringBuilder("== " + target + (section == null ? "" : ", " + lineOf(section)));
        List<Compiled> versions = history.all(Compiled.class);
        text.append(versions.size() > 1 ? ", version " + versions.size() : "").append(" ==\n");
        history.whyCopied().ifPresent(why -> text.append(why).append('\n'));
        Churn.of(history).ifPresent(churn -> text.append(churn).append('\n'));
        history.whyInterpreted().ifPresent(why -> text.append(why).append('\n'));
        if (history.last(Failed.class).isPresent()) {
            text.append("If the fault is not a node's, --on-compile-failure=diagnose saves what a bug report needs.\n");
        }
        Explanation explanation = history.explanation();
        List<Target> inliners = inlinersOf(target);
        if (explanation != null) {
            text.append(explanation.code()).append('\n');
            describe(explanation.findings(), text);
        } else if (!inliners.isEmpty()) {
            text.append("Its code is explained where it was inlined: in " + names(inliners) + ".\n");
        } else if (history.copies() > 0
                && engine.compiles()
                && histories().stream().noneMatch(other -> isCompiledCopy(other, target))) {
            text.append("No copy was compiled. " + RUN_LONGER + engine.threshold() + ".\n");
        }
        return text.toString();
    }

    private static boolean isCompiledCopy(History history, Target original) {
        Copy copy = history.target().function().copy();
        return copy != null && copy.original() == original && history.explanation() != null;
    }

    private static void describe(List<Explanation.Finding> findings, StringBuilder text) {
        if (findings.isEmpty()) {
            text.append("No allocation, box, call or unknown receiver is left.\n");
        }
        // Two findings on one line can read alike.
        findings.stream().map(ExplanationPrinter::describe).distinct().forEach(text::append);
    }

    private static String describe(Explanation.Finding finding) {
        return (finding.position() == null ? "" : lineOf(finding.position()) + ": ")
                + (finding.kind() + ": " + finding.what() + "\n")
                + ("    at " + finding.javaPlace() + "\n")
                + ("    why: " + finding.reason() + "\n")
                + ("    fix: " + finding.fix() + "\n");
    }

    private static String lineOf(SourceSection section) {
        return section.getSource().getName() + ":" + section.getStartLine();
    }
}
