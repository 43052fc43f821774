package dev.praline.benchmarks.handwritten;

import static java.lang.Math.addExact;
import static java.lang.Math.subtractExact;

/** See {@code fib.sl}. */
final class Fib {
    private Fib() {}

    private static long fib(long n) {
        return n < 2 ? n : addExact(fib(subtractExact(n, 1)), fib(subtractExact(n, 2)));
    }

    static long run() {
        return fib(30);
    }
}
