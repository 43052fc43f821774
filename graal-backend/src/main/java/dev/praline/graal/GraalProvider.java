package dev.praline.graal;

import dev.praline.evaluator.backend.Backend;
import dev.praline.evaluator.backend.BackendProvider;
import org.jspecify.annotations.Nullable;

/** The service through which the evaluator finds the Graal back end. */
public final class GraalProvider implements BackendProvider {
    /** A JVM has one Graal, however many engines use it. */
    private static @Nullable Backend backend;

    public GraalProvider() {}

    @Override
    public Backend load() {
        return shared();
    }

    private static synchronized Backend shared() {
        if (backend == null) {
            Requirements.checkJvm();
            backend = new BackendLoader(GraalModule.find()).newBackend();
        }
        return backend;
    }
}
