package dev.praline.evaluator.backend;

/** The service through which an optional back end is found. */
public interface BackendProvider {
    /**
     * Loads the back end.
     *
     * @throws IllegalArgumentException if it cannot work on this JVM, with the cause and the fix
     */
    Backend load();
}
