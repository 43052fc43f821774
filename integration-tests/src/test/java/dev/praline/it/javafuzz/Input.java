package dev.praline.it.javafuzz;

import java.util.SplittableRandom;

/** The arguments of one call. The last chooses an object. */
public record Input(int a, int b, long c, double d, int e) {
    private static final int[] INTS = {-1, 31, 32, 127, 128, -129, 1000, 65535, Integer.MAX_VALUE, Integer.MIN_VALUE};
    private static final long[] LONGS = {0, 1, -1, 64, 1L << 31, -(1L << 31) - 1, Long.MAX_VALUE, Long.MIN_VALUE};
    private static final double[] DOUBLES = {0, -0.0, 1, -2.5, 3e9, 1e300, Double.NaN, Double.POSITIVE_INFINITY};

    static Input random(SplittableRandom random) {
        return new Input(
                anInt(random),
                anInt(random),
                random.nextInt(4) == 0 ? random.nextLong() : LONGS[random.nextInt(LONGS.length)],
                DOUBLES[random.nextInt(DOUBLES.length)],
                random.nextInt());
    }

    private static int anInt(SplittableRandom random) {
        return switch (random.nextInt(8)) {
            case 0 -> random.nextInt();
            case 1, 2 -> INTS[random.nextInt(INTS.length)];
            default -> random.nextInt(-2, 9);
        };
    }
}
