package dev.praline;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.jspecify.annotations.Nullable;

/** How an interpreter talks to the partial evaluator. The bodies are what the interpreter runs. */
public final class CompilerDirectives {
    /** For {@link #injectBranchProbability}: the usual outcome. */
    public static final double LIKELY_PROBABILITY = 0.75;

    /** For {@link #injectBranchProbability}: the less usual outcome. */
    public static final double UNLIKELY_PROBABILITY = 1 - LIKELY_PROBABILITY;

    /** For {@link #injectBranchProbability}: an outcome that is rare, but still compiled. */
    public static final double SLOWPATH_PROBABILITY = 0.0001;

    /** For {@link #injectBranchProbability}: the outcome nearly every time. */
    public static final double FASTPATH_PROBABILITY = 1 - SLOWPATH_PROBABILITY;

    private CompilerDirectives() {}

    /**
     * Compiled code treats the field as a constant when its holder is one. Change it only after
     * {@link #transferToInterpreterAndInvalidate()}, or under an {@link Assumption} that you then invalidate.
     */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    public @interface CompilationFinal {
        /** For an array: how many levels of its elements are constants too. */
        int dimensions() default 0;
    }

    /** Compiled code calls the method instead of evaluating it. Objects passed to it are allocated for real. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.METHOD, ElementType.CONSTRUCTOR})
    public @interface Boundary {
        /** Accepted for ported code. The host JIT always decides by itself whether to inline the call. */
        boolean allowInlining() default false;

        /** Accepted for ported code. The first exception from a call always deoptimizes, and later ones do not. */
        boolean transferToInterpreterOnException() default true;
    }

    /** Says that nobody compares instances by identity. A hint only: Praline keeps identity. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    public @interface ValueType {}

    /**
     * Leaves compiled code, which stays valid. What follows is not compiled.
     *
     * <p>The interpreter takes over just after the last side effect, so it may repeat reads and arithmetic that
     * compiled code has done, but never a write or a call that was not inlined.
     */
    public static void transferToInterpreter() {}

    /**
     * Leaves compiled code as {@link #transferToInterpreter()} does, and discards it. In the interpreter it does nothing,
     * so other code that has folded the state which you change next lives on. Where that would be wrong and not merely
     * slow, call {@code Node.reportChange} after the change, as generated nodes do.
     */
    public static void transferToInterpreterAndInvalidate() {}

    /** False in code that the partial evaluator produced, and true everywhere else, behind a boundary too. */
    public static boolean inInterpreter() {
        return true;
    }

    /** The opposite of {@link #inInterpreter}. A deoptimization can change the answer in the middle of a method. */
    public static boolean inCompiledCode() {
        return false;
    }

    /** Whether the partial evaluator knows the value. False in the interpreter. */
    public static boolean isPartialEvaluationConstant(@Nullable Object value) {
        return false;
    }

    /** The same as {@link #isPartialEvaluationConstant}. */
    public static boolean isCompilationConstant(@Nullable Object value) {
        return false;
    }

    /** Returns the condition, and tells the compiler how likely it is to be true. */
    public static boolean injectBranchProbability(double probability, boolean condition) {
        return condition;
    }

    /** Whether the value's class is exactly this one. Where it is, compiled code inlines the value's methods. */
    public static boolean isExact(@Nullable Object value, Class<?> type) {
        return value != null && value.getClass() == type;
    }

    /** Casts to exactly this class, so that compiled code inlines the value's methods. Null passes. */
    public static <T> @Nullable T castExact(@Nullable Object value, Class<T> type) {
        if (value != null && value.getClass() != type) {
            transferToInterpreter();
            throw new ClassCastException(value.getClass().getName() + " is not exactly " + type.getName());
        }
        return type.cast(value);
    }

    /** Makes compiled code compute and, if it is an object, allocate the value. */
    @Boundary
    public static void blackhole(@Nullable Object value) {}

    /** Fails the compilation that gets here. */
    public static void bailout(String reason) {}

    /** See {@link #shouldNotReachHere(String, Throwable)}. */
    public static RuntimeException shouldNotReachHere() {
        throw shouldNotReachHere(null, null);
    }

    /** See {@link #shouldNotReachHere(String, Throwable)}. */
    public static RuntimeException shouldNotReachHere(@Nullable String message) {
        throw shouldNotReachHere(message, null);
    }

    /** See {@link #shouldNotReachHere(String, Throwable)}. */
    public static RuntimeException shouldNotReachHere(@Nullable Throwable cause) {
        throw shouldNotReachHere(null, cause);
    }

    /** Throws an {@link AssertionError}, from the interpreter. */
    public static RuntimeException shouldNotReachHere(@Nullable String message, @Nullable Throwable cause) {
        transferToInterpreterAndInvalidate();
        throw new AssertionError(message, cause);
    }
}
