package dev.praline.benchmarks;

import dev.praline.benchmarks.handwritten.HandWritten;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A way to run a workload. */
public enum Engine {
    BYTECODE_17("Praline, JDK 17", 17, "bytecode", 4),
    BYTECODE_25("Praline, JDK 25", 25, "bytecode", 4),
    GRAAL("Praline, Graal", 25, "graal", 8),
    TRUFFLE_GRAAL("Truffle, Graal", 25, null, 10),
    INTERPRETER("Praline, interpreter", 25, "interpreter", 4),
    TRUFFLE_INTERPRETER("Truffle, interpreter", 25, null, 6),
    JAVA("Hand-written Java", 17, null, 2);

    public final String label;
    public final int jdk;

    /** Praline's {@code backend} option, or null for the other engines. */
    public final @Nullable String backend;

    /** The shortest run whose last quarter is normally past this engine's warm-up. */
    public final int seconds;

    Engine(String label, int jdk, @Nullable String backend, int seconds) {
        this.label = label;
        this.jdk = jdk;
        this.backend = backend;
        this.seconds = seconds;
    }

    public boolean isPeer() {
        return this == TRUFFLE_GRAAL || this == TRUFFLE_INTERPRETER;
    }

    public boolean runs(Workload workload) {
        return this != JAVA || HandWritten.find(workload.name()) != null;
    }

    /** Loads the workload into this engine, which the current JVM must have been started for. */
    public Guest load(Workload workload) {
        if (backend != null) {
            return new PralineGuest(workload.source(), Map.of("backend", backend));
        }
        if (isPeer()) {
            return new PeerGuest(workload.source(), this == TRUFFLE_GRAAL);
        }
        return Objects.requireNonNull(HandWritten.find(workload.name()))::getAsLong;
    }

    /** Returns the name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
