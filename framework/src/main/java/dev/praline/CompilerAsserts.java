package dev.praline;

import org.jspecify.annotations.Nullable;

/** Claims about compiled code. They do nothing in the interpreter; one that is false fails the compilation. */
public final class CompilerAsserts {
    private CompilerAsserts() {}

    /** Claims that the partial evaluator never gets here. */
    public static void neverPartOfCompilation() {}

    /** Claims that the partial evaluator never gets here. The message becomes the failure's reason. */
    public static void neverPartOfCompilation(String message) {}

    /** Claims that the partial evaluator knows the value. */
    public static void partialEvaluationConstant(@Nullable Object value) {}

    /** The same as {@link #partialEvaluationConstant}: no later stage finds more constants. */
    public static void compilationConstant(@Nullable Object value) {}
}
