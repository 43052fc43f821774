package dev.praline.benchmarks.handwritten;

import static java.lang.Math.addExact;
import static java.lang.Math.multiplyExact;
import static java.lang.Math.subtractExact;

import java.util.function.LongBinaryOperator;

/** See {@code higher-order.sl}. */
final class HigherOrder {
    private HigherOrder() {}

    private static long fold(long from, long to, LongBinaryOperator step, long start) {
        long result = start;
        for (long i = from; i < to; i++) {
            result = step.applyAsLong(result, i);
        }
        return result;
    }

    static long run() {
        long total = 0;
        for (long round = 0; round < 300; round++) {
            total = addExact(total, fold(0, 1000 + round, Math::addExact, 0));
            total = addExact(total, fold(0, 1000, (sum, i) -> addExact(sum, multiplyExact(i, i) / 8), round));
            total = addExact(total, fold(round, 1000, (best, i) -> Math.max(best, multiplyExact(i, 7919) % 1024), 0));
            total = addExact(total, fold(0, 1000, (last, i) -> subtractExact(i, last), round));
        }
        return total;
    }
}
