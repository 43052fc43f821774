package dev.praline.benchmarks.report;

import java.util.List;

/** The iterations of one process, in order, from its very first run of a workload. */
public record Series(List<Iteration> iterations) {
    /** The two halves of the last quarter may differ by this factor before the series counts as unsteady. */
    private static final double STEADY = 1.2;

    /** Some runs in a row, and the mean time of one. */
    public record Iteration(long runs, double millis) {}

    /** The median of the last quarter. */
    public double peak() {
        return median(last(4));
    }

    /** Whether the last quarter had stopped getting faster. */
    public boolean isSteady() {
        List<Iteration> quarter = last(4);
        return median(quarter.subList(0, (quarter.size() + 1) / 2)) <= STEADY * median(last(8));
    }

    double seconds() {
        return iterations.stream().mapToDouble(it -> it.runs * it.millis).sum() / 1000;
    }

    /** The time of a run that was under way this long after the first began. */
    double millisAt(double seconds) {
        double elapsed = 0;
        for (Iteration iteration : iterations) {
            elapsed += iteration.runs * iteration.millis / 1000;
            if (elapsed >= seconds) {
                return iteration.millis;
            }
        }
        return peak();
    }

    private List<Iteration> last(int fraction) {
        return iterations.subList(iterations.size() - Math.max(1, iterations.size() / fraction), iterations.size());
    }

    private static double median(List<Iteration> iterations) {
        double[] sorted =
                iterations.stream().mapToDouble(Iteration::millis).sorted().toArray();
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }
}
