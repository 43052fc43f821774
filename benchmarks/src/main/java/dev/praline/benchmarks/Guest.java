package dev.praline.benchmarks;

/** A workload that is loaded into an engine. */
public interface Guest extends AutoCloseable {
    long run();

    /** Throws if the engine did not run as it was meant to. */
    @Override
    default void close() {}
}
