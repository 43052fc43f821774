package dev.praline.internal.runtime;

import dev.praline.options.OptionKey;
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
            "What to do when a compilation fails. Unless it throws, the function stays interpreted.");

    public static final OptionKey<Boolean> TRACE_COMPILATION =
            OptionKey.flag("trace-compilation", "Print one line for each compilation, failure and deoptimization.");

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
            STRESS_DEOPT,
            MAX_CALL_DEPTH,
            TIME_LIMIT);

    private RuntimeOptions() {}
}
