package dev.praline.benchmarks.harness;

/** A measurement that must not be reported: the process failed, or gave a wrong result. */
final class MeasurementException extends Exception {
    private static final long serialVersionUID = 1;

    MeasurementException(String message) {
        super(message);
    }
}
