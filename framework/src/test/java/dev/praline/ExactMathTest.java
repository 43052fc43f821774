package dev.praline;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ExactMathTest {
    @Test
    void highHalvesAgreeWithBigIntegers() {
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            long x = random.nextLong();
            long y = random.nextLong();
            assertEquals(
                    high(Long.toUnsignedString(x), Long.toUnsignedString(y), 64), ExactMath.multiplyHighUnsigned(x, y));
            int a = (int) x;
            int b = (int) y;
            assertEquals((int) high("" + a, "" + b, 32), ExactMath.multiplyHigh(a, b));
            assertEquals(
                    (int) high(Integer.toUnsignedString(a), Integer.toUnsignedString(b), 32),
                    ExactMath.multiplyHighUnsigned(a, b));
        }
    }

    private static long high(String x, String y, int bits) {
        return new BigInteger(x).multiply(new BigInteger(y)).shiftRight(bits).longValue();
    }

    @Test
    void truncationKeepsTheSign() {
        assertEquals(-0.0, ExactMath.truncate(-0.5));
        assertEquals(2f, ExactMath.truncate(2.9f));
        assertEquals(Double.NaN, ExactMath.truncate(Double.NaN));
    }
}
