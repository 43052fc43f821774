package dev.praline.benchmarks.handwritten;

/** See {@code sieve.sl}. */
final class Sieve {
    private Sieve() {}

    static long run() {
        int limit = 5000;
        long[] flags = new long[limit + 1];
        for (int i = 2; i <= limit; i++) {
            flags[i] = 1;
        }
        long primes = 0;
        for (int i = 2; i <= limit; i++) {
            if (flags[i] == 1) {
                primes++;
                for (int k = i + i; k <= limit; k += i) {
                    flags[k] = 0;
                }
            }
        }
        return primes;
    }
}
