package dev.praline.benchmarks.handwritten;

import static java.lang.Math.addExact;

import java.math.BigInteger;

/** See {@code overflow.sl}. */
final class Overflow {
    private Overflow() {}

    private static long multiplyModulo(long a, long b, long modulus) {
        long product = a * b;
        if (Math.multiplyHigh(a, b) == 0 && product >= 0) {
            return product % modulus;
        }
        return BigInteger.valueOf(a)
                .multiply(BigInteger.valueOf(b))
                .remainder(BigInteger.valueOf(modulus))
                .longValue();
    }

    private static long power(long base, long exponent, long modulus) {
        long result = 1;
        long square = base;
        for (long rest = exponent; rest > 0; rest /= 2) {
            if (rest % 2 != 0) {
                result = multiplyModulo(result, square, modulus);
            }
            square = multiplyModulo(square, square, modulus);
        }
        return result;
    }

    static long run() {
        long total = 0;
        for (long i = 2; i < 3000; i++) {
            total = addExact(total, power(i, 1000 + i, 1000003));
            if (i % 16 == 0) {
                total = addExact(total, power(i, 65537, 2305843009213693951L) / 1000000000000L);
            }
        }
        return total;
    }
}
