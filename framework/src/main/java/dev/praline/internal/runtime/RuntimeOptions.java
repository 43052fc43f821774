package dev.praline.internal.runtime;

import dev.praline.options.OptionKey;
import dev.praline.options.OptionValues;
import java.util.List;
import java.util.OptionalLong;

/** The options that every language has. */
public final class RuntimeOptions {
    /** What makes machine code of hot functions. */
    public enum Backend {
        AUTO,
        INTERPRETER,
        BYTECODE,
        GRAAL
    }

    /** What happens when a compilation fails. Unless it throws, the function stays interpreted. */
    public enum FailureAction {
        SILENT,
        PRINT,
        DIAGNOSE,
        THROW
    }

    public static final OptionKey<Backend> BACKEND = OptionKey.choice(
            "backend",
            Backend.AUTO,
            "What compiles hot code. auto is graal when its module is present and the JVM has JVMCI, "
                    + "otherwise bytecode.");

    public static final OptionKey<Integer> COMPILE_THRESHOLD =
            OptionKey.count("compile-threshold", 1, 1000, "Calls or loop iterations before compiling.");

    public static final OptionKey<Boolean> SYNC_COMPILATION =
            OptionKey.flag("sync-compilation", "Wait for each compilation.");

    public static final OptionKey<FailureAction> ON_COMPILE_FAILURE = OptionKey.choice(
            "on-compile-failure",
            FailureAction.SILENT,
            "What to do when a compilation fails. diagnose saves an archive for a bug report. Unless it throws, the function stays interpreted.");

    public static final OptionKey<Boolean> TRACE_COMPILATION =
            OptionKey.flag("trace-compilation", "Print one line for each compilation, failure and deoptimization.");

    public static final OptionKey<Boolean> TRACE_INLINING =
            OptionKey.flag("trace-inlining", "Print which guest calls each compilation inlines, and why.");

    public static final OptionKey<Boolean> TRACE_SPECIALIZATION =
            OptionKey.flag("trace-specialization", "Print each change of a node's specializations.");

    public static final OptionKey<Boolean> TRACE_ASSUMPTIONS = OptionKey.flag(
            "trace-assumptions", "Print the assumptions that code relies on, and who ends one that discards code.");

    public static final OptionKey<String> EXPLAIN = OptionKey.optionalText(
            "explain",
            "FUNCTION",
            "At the end, print what is left of each compiled function, or of this one, and what makes it slow.");

    public static final OptionKey<String> DUMP = OptionKey.text(
            "dump", "DIR", "Write each graph after each stage, as text and for the Ideal Graph Visualizer.");

    public static final OptionKey<String> DUMP_TO =
            OptionKey.text("dump-to", "HOST:PORT", "Send those graphs to a running Ideal Graph Visualizer.");

    public static final OptionKey<String> METHOD_FILTER = OptionKey.text(
            "method-filter",
            "PATTERN",
            "Dump and trace only these functions: names with * and ?, between commas. ~ excludes one.");

    public static final OptionKey<OptionalLong> STRESS_DEOPT =
            OptionKey.seed("stress-deopt", "Make compiled code leave at randomly chosen deoptimization points.");

    public static final OptionKey<Integer> MAX_CALL_DEPTH = OptionKey.count(
            "max-call-depth", 0, 0, "Nested guest calls before a stack overflow. With 0, only the stack limits them.");

    public static final OptionKey<Long> TIME_LIMIT = OptionKey.milliseconds(
            "time-limit", "Stop guest code that runs for longer than this, such as 500ms or 2s.");

    /** Every option above, in the order that help lists them. */
    public static final List<OptionKey<?>> ALL = List.of(
            BACKEND,
            COMPILE_THRESHOLD,
            SYNC_COMPILATION,
            ON_COMPILE_FAILURE,
            TRACE_COMPILATION,
            TRACE_INLINING,
            TRACE_SPECIALIZATION,
            TRACE_ASSUMPTIONS,
            EXPLAIN,
            DUMP,
            DUMP_TO,
            METHOD_FILTER,
            STRESS_DEOPT,
            MAX_CALL_DEPTH,
            TIME_LIMIT);

    private RuntimeOptions() {}

    public static boolean asksForDumps(OptionValues options) {
        return options.hasBeenSet(DUMP) || options.hasBeenSet(DUMP_TO);
    }

    /** Whether anything has to watch the engine. This stands here so that no class of theirs is loaded otherwise. */
    static boolean asksForDiagnostics(OptionValues options) {
        FailureAction onFailure = options.get(ON_COMPILE_FAILURE);
        return onFailure == FailureAction.PRINT
                || onFailure == FailureAction.DIAGNOSE
                || options.get(TRACE_COMPILATION)
                || options.get(TRACE_INLINING)
                || options.get(TRACE_SPECIALIZATION)
                || options.get(TRACE_ASSUMPTIONS)
                || options.hasBeenSet(EXPLAIN)
                || asksForDumps(options);
    }
}
