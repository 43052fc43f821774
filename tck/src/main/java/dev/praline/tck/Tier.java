package dev.praline.tck;

import dev.praline.evaluator.backend.BackendProvider;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * A way to run guest code. Tests use every tier whose back end is on the class path, or else exactly those that
 * {@code -Dpraline.tck.tiers=bytecode,graal-stress} names. A chosen tier that cannot work fails its tests.
 */
public enum Tier {
    INTERPRETER("interpreter", false),
    BYTECODE("bytecode", false),
    /** Compiled code leaves for the interpreter at random points. */
    BYTECODE_STRESS("bytecode", true),
    GRAAL("graal", false),
    GRAAL_STRESS("graal", true);

    private static final String PROPERTY = "praline.tck.tiers";

    private final String backend;
    private final boolean stressed;

    Tier(String backend, boolean stressed) {
        this.backend = backend;
        this.stressed = stressed;
    }

    /** The tiers that tests use. */
    public static List<Tier> chosen() {
        String names = System.getProperty(PROPERTY, "");
        if (!names.isBlank()) {
            return Stream.of(names.split(",")).map(Tier::named).toList();
        }
        boolean graal =
                ServiceLoader.load(BackendProvider.class).stream().findAny().isPresent();
        return graal ? List.of(values()) : List.of(INTERPRETER, BYTECODE, BYTECODE_STRESS);
    }

    /** The chosen tiers that compile and have no stress: those in which code can be said to stay compiled. */
    public static List<Tier> backends() {
        return chosen().stream()
                .filter(tier -> tier.compiles() && !tier.stressed)
                .toList();
    }

    private static Tier named(String name) {
        return Stream.of(values())
                .filter(tier -> tier.toString().equals(name.strip()))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(
                        PROPERTY + " names '" + name + "', but the tiers are " + List.of(values())));
    }

    /** The value of the {@code backend} option. */
    public String backend() {
        return backend;
    }

    public boolean compiles() {
        return this != INTERPRETER;
    }

    public boolean isStressed() {
        return stressed;
    }

    @Override
    public String toString() {
        return stressed ? backend + "-stress" : backend;
    }
}
