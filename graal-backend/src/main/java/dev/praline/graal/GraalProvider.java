package dev.praline.graal;

import dev.praline.evaluator.backend.Backend;
import dev.praline.evaluator.backend.BackendProvider;
import org.jspecify.annotations.Nullable;

/** The service through which the evaluator finds the Graal back end. */
public final class GraalProvider implements BackendProvider {
    /** A JVM has one Graal, however many engines use it. */
    private static @Nullable Backend backend;

    /** Why it has none. Each new engine asks again, and finding out may have defined a module layer. */
    private static @Nullable IllegalArgumentException refusal;

    public GraalProvider() {}

    @Override
    public Backend load() {
        return shared();
    }

    private static synchronized Backend shared() {
        if (refusal != null) {
            throw new IllegalArgumentException(refusal.getMessage(), refusal);
        }
        if (backend == null) {
            try {
                Requirements.checkJvm();
                backend = new BackendLoader(GraalModule.find()).newBackend();
            } catch (IllegalArgumentException e) {
                refusal = e;
                throw e;
            }
        }
        return backend;
    }
}
