package dev.praline.internal.diagnostics;

import dev.praline.internal.compiler.Explanation;
import dev.praline.internal.runtime.CompilationEvent;
import dev.praline.internal.runtime.EngineListener;
import dev.praline.internal.runtime.RuntimeOptions;
import dev.praline.internal.runtime.StackRoom;
import dev.praline.internal.runtime.Target;
import dev.praline.nodes.Node;
import dev.praline.options.OptionValues;
import dev.praline.source.SourceSection;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Prints the traces, as things happen. */
final class Tracer implements EngineListener {
    private static final int JAVA_FRAMES = 6;

    private final PrintStream log;
    private final FunctionFilter filter;
    private final boolean compilations;
    private final boolean failures;
    private final boolean inlining;
    private final boolean specializations;
    private final boolean assumptions;
    private final boolean dumps;

    Tracer(OptionValues options, PrintStream log) {
        this.log = log;
        this.filter = new FunctionFilter(options.get(RuntimeOptions.METHOD_FILTER));
        this.compilations = options.get(RuntimeOptions.TRACE_COMPILATION);
        this.failures = options.get(RuntimeOptions.ON_COMPILE_FAILURE) == RuntimeOptions.FailureAction.PRINT;
        this.inlining = options.get(RuntimeOptions.TRACE_INLINING);
        this.specializations = options.get(RuntimeOptions.TRACE_SPECIALIZATION);
        this.assumptions = options.get(RuntimeOptions.TRACE_ASSUMPTIONS);
        this.dumps = RuntimeOptions.asksForDumps(options);
    }

    @Override
    public boolean wantsExplanation(Target target) {
        return (inlining || assumptions) && filter.accepts(target);
    }

    @Override
    public boolean wantsRewrites() {
        return specializations;
    }

    /** The process might otherwise end in the middle of a file. */
    @Override
    public boolean wantsEveryCompilation() {
        return dumps;
    }

    @Override
    public void onEvent(CompilationEvent event) {
        boolean chosen = filter.accepts(event.target());
        if ((compilations && chosen) || (failures && event instanceof CompilationEvent.Failed)) {
            print(event.toString(), List.of());
        }
        Explanation explanation = event.unit().explanation();
        if (inlining && chosen && event instanceof CompilationEvent.Compiled && explanation != null) {
            traceInlining(event.function(), explanation.inlining());
        }
        if (assumptions && chosen) {
            traceAssumptions(event);
        }
    }

    private void traceInlining(String function, List<Explanation.Inlining> decisions) {
        List<String> lines = new ArrayList<>();
        for (Explanation.Inlining decision : decisions) {
            lines.add("  ".repeat(decision.depth()) + (decision.inlined() ? "inlines " : "calls ") + decision.callee()
                    + (decision.position() == null ? "" : " at " + decision.position()) + ": " + decision.reason());
        }
        print("inlining in " + function + (lines.isEmpty() ? ": it has no direct call" : ":"), lines);
    }

    private void traceAssumptions(CompilationEvent event) {
        if (event instanceof CompilationEvent.Compiled) {
            List<String> names = event.unit().assumptions().stream()
                    .filter(name -> !name.equals(Target.TREE_UNCHANGED))
                    .distinct()
                    .toList();
            print(event.function() + " assumes:", names);
        } else if (event instanceof CompilationEvent.Deoptimized ended && ended.assumption() != null) {
            print("an assumption of " + event.function() + " ended: " + ended.reason(), invalidator());
        }
    }

    /** The Java calls that led to the invalidation, which is still under way on this thread. */
    private static List<String> invalidator() {
        if (!StackRoom.sufficesToLink()) {
            return List.of();
        }
        return Arrays.stream(new Throwable().getStackTrace())
                .dropWhile(frame -> !frame.getClassName().endsWith(".RuntimeAssumption"))
                .dropWhile(frame -> frame.getMethodName().equals("invalidate"))
                .limit(JAVA_FRAMES)
                .map(frame -> "at " + frame)
                .toList();
    }

    @Override
    public void onRewrite(Node node, String change) {
        String function = String.valueOf(node.getRootNode());
        if (specializations && filter.accepts(function)) {
            SourceSection section = node.getEncapsulatingSourceSection();
            String where = " in " + function + (section == null ? "" : " at " + section);
            print("specialized " + Trees.nameOf(node) + where + ": " + change, List.of());
        }
    }

    /** With one call, so that the lines of two threads do not mix. */
    private void print(String heading, List<String> details) {
        List<String> lines = new ArrayList<>(List.of("[praline] " + heading));
        for (String detail : details) {
            lines.add("[praline]   " + detail);
        }
        log.println(String.join(System.lineSeparator(), lines));
    }
}
