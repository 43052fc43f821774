package dev.praline.benchmarks.embedding;

/** One context of SimpleLanguage with full access to Java, reached through some API. */
interface Embedding extends AutoCloseable {
    /** A guest function that the host keeps. */
    interface Callee {
        long callForLong(Object... arguments) throws Exception;

        String callForString(Object... arguments) throws Exception;
    }

    /** Evaluates a script whose {@code main} returns a number. */
    long eval(String script) throws Exception;

    Callee function(String name);

    @Override
    void close();
}
