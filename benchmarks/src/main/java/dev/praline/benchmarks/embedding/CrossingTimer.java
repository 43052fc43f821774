package dev.praline.benchmarks.embedding;

import java.util.Arrays;
import java.util.List;

/** The process that times crossings through one way in. They share a JVM and a context, as in an application. */
public final class CrossingTimer {
    private static final int ROUNDS = 3;
    private static final int SAMPLES_PER_TURN = 5;

    private CrossingTimer() {}

    /** Takes a way, the seconds for each crossing, and the crossings. Prints each one's nanoseconds per operation. */
    public static void main(String[] arguments) throws Exception {
        Way way = Way.valueOf(arguments[0]);
        long sampleNanos = (long) (Double.parseDouble(arguments[1]) * 1e9 / ROUNDS / SAMPLES_PER_TURN);
        List<Crossing> crossings =
                Arrays.stream(arguments).skip(2).map(Crossing::valueOf).toList();
        try (Embedding context = way.open()) {
            Crossing.load(context);
            // Naming the back end proves that it works. The contexts that are only created have the default.
            System.clearProperty("praline.backend");
            List<Crossing.Batch> batches = crossings.stream()
                    .map(crossing -> crossing.prepare(way, context))
                    .toList();
            double[] best = new double[batches.size()];
            Arrays.fill(best, Double.POSITIVE_INFINITY);
            for (int round = 0; round < ROUNDS; round++) {
                for (int i = 0; i < best.length; i++) {
                    double nanos = median(batches.get(i), sampleNanos) / crossings.get(i).operations;
                    // In the first round, a crossing has the JVM's profiles to itself.
                    best[i] = round == 0 ? best[i] : Math.min(best[i], nanos);
                }
            }
            Arrays.stream(best).forEach(System.out::println);
        }
    }

    private static double median(Crossing.Batch batch, long sampleNanos) throws Exception {
        double[] samples = new double[SAMPLES_PER_TURN];
        for (int i = 0; i < samples.length; i++) {
            long start = System.nanoTime();
            long elapsed;
            int runs = 0;
            do {
                batch.run();
                runs++;
                elapsed = System.nanoTime() - start;
            } while (elapsed < sampleNanos);
            samples[i] = (double) elapsed / runs;
        }
        Arrays.sort(samples);
        return samples[samples.length / 2];
    }
}
