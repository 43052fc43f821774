package dev.praline.benchmarks.handwritten;

import static java.lang.Math.addExact;
import static java.lang.Math.multiplyExact;

/** See {@code collatz.sl}. */
final class Collatz {
    private Collatz() {}

    private static long steps(long start) {
        long count = 0;
        for (long n = start; n != 1; count = addExact(count, 1)) {
            long half = n / 2;
            n = multiplyExact(half, 2) == n ? half : addExact(multiplyExact(n, 3), 1);
        }
        return count;
    }

    static long run() {
        long best = 0;
        for (long i = 1; i < 30000; i++) {
            best = Math.max(best, steps(i));
        }
        return best;
    }
}
