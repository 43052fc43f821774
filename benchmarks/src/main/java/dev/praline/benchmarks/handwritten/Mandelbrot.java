package dev.praline.benchmarks.handwritten;

import static java.lang.Math.addExact;
import static java.lang.Math.multiplyExact;
import static java.lang.Math.subtractExact;

/** See {@code mandelbrot.sl}. */
final class Mandelbrot {
    private Mandelbrot() {}

    private static final long ONE = 65536;
    private static final long SIZE = 160;

    private static boolean isInside(long cr, long ci) {
        long zr = 0;
        long zi = 0;
        for (int k = 0; k < 200; k++) {
            long rr = multiplyExact(zr, zr) / ONE;
            long ii = multiplyExact(zi, zi) / ONE;
            if (addExact(rr, ii) > 4 * ONE) {
                return false;
            }
            zi = addExact(multiplyExact(multiplyExact(zr, 2), zi) / ONE, ci);
            zr = addExact(subtractExact(rr, ii), cr);
        }
        return true;
    }

    static long run() {
        long inside = 0;
        for (long py = 0; py < SIZE; py++) {
            for (long px = 0; px < SIZE; px++) {
                if (isInside(px * 3 * ONE / SIZE - 2 * ONE, py * 2 * ONE / SIZE - ONE)) {
                    inside++;
                }
            }
        }
        return inside;
    }
}
