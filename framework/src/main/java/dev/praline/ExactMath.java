package dev.praline;

/** Arithmetic that guest languages need and that {@link Math} lacks on Java 17. */
public final class ExactMath {
    private ExactMath() {}

    /** Returns the upper half of the signed 64-bit product. */
    public static int multiplyHigh(int x, int y) {
        return (int) (((long) x * y) >> Integer.SIZE);
    }

    /** Returns the upper half of the unsigned 64-bit product. */
    public static int multiplyHighUnsigned(int x, int y) {
        return (int) (((x & 0xFFFF_FFFFL) * (y & 0xFFFF_FFFFL)) >>> Integer.SIZE);
    }

    /** Returns the upper half of the signed 128-bit product. */
    public static long multiplyHigh(long x, long y) {
        return Math.multiplyHigh(x, y);
    }

    /** Returns the upper half of the unsigned 128-bit product. */
    public static long multiplyHighUnsigned(long x, long y) {
        // Read as unsigned, a negative factor is 2^64 larger, which adds the other factor to the upper half.
        return Math.multiplyHigh(x, y) + (x < 0 ? y : 0) + (y < 0 ? x : 0);
    }

    /** Rounds towards zero, keeping NaN, infinities and the sign of zero. */
    public static double truncate(double x) {
        return x < 0 ? Math.ceil(x) : Math.floor(x);
    }

    /** Rounds towards zero, keeping NaN, infinities and the sign of zero. */
    public static float truncate(float x) {
        return (float) truncate((double) x);
    }
}
